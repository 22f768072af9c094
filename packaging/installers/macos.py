"""An .app in a .dmg."""

import platform
import sys
from pathlib import Path

from installers.freezing import freeze_here
from installers.project import VERSION
from installers.tools import BuildError, call, emptied
from run import say


def build(work: Path, dist: Path) -> Path:
    if platform.system() != "Darwin":
        raise BuildError(f"the macOS installer can be built only on a Mac, and this is {sys.platform}.")
    frozen = freeze_here(work)
    say("packing the .dmg.")
    volume = emptied(work / "dmg")
    call("ditto", frozen / "bjdesk.app", volume / "bjdesk.app")  # it keeps PyInstaller's ad hoc signature whole
    (volume / "Applications").symlink_to("/Applications")
    image = dist / f"bjdesk-{VERSION}-macos-{platform.machine()}.dmg"
    call(
        "hdiutil", "create", "-ov", "-volname", "bjdesk", "-fs", "HFS+", "-format", "UDZO", "-srcfolder", volume, image
    )
    return image
