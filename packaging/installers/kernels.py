"""The kernels that a bundle ships, compiled by the Python and the Numba that go into it."""

import os
import sys
from pathlib import Path

from bjdesk import kernel_files
from installers.contents import Entry
from installers.project import ROOT
from installers.tools import call, emptied


def gather(scratch: Path) -> list[Entry]:
    settings = {
        "BJDESK_CACHE": str(emptied(scratch)),
        "NUMBA_CPU_NAME": kernel_files.SHIPPED_PROCESSOR,
        "NUMBA_CPU_FEATURES": "",
    }
    call(sys.executable, "-m", "bjdesk.warm_up", folder=ROOT, environment=os.environ | settings)
    shipped = kernel_files.SHIPPED.relative_to(ROOT)
    return [(str(shipped / path.parent.name / path.name), str(path), "DATA") for path in sorted(scratch.rglob("*.nbc"))]
