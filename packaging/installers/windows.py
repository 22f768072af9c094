"""The Windows installer, built on Windows or under wine."""

import os
import platform
import shutil
from pathlib import Path

from installers import wine
from installers.freezing import freeze_here
from installers.project import PACKAGING, VERSION, WINDOWED_PROGRAM
from installers.tools import BuildError, call, provide
from run import say


def build(work: Path, dist: Path) -> Path:
    makensis = _makensis()
    frozen = freeze_here(work) if platform.system() == "Windows" else wine.freeze_for_windows(work)
    say("packing the Windows installer.")
    installer = dist / f"bjdesk-{VERSION}-windows-x64-setup.exe"
    values = {
        "VERSION": VERSION,
        "BUNDLE": frozen / "bjdesk",
        "GAME": f"{WINDOWED_PROGRAM}.exe",
        "ICON": frozen / "icons" / "bjdesk.ico",
        "PICTURE": frozen / "icons" / "setup.bmp",
        "KILOBYTES": sum(path.stat().st_size for path in (frozen / "bjdesk").rglob("*")) // 1024,
        "INSTALLER": installer,
    }
    script = PACKAGING / "windows" / "installer.nsi"
    call(makensis, "-V2", "-WX", *(f"-D{name}={value}" for name, value in values.items()), script)
    return installer


def _makensis() -> str:
    if platform.system() != "Windows":
        provide({"makensis": "nsis"})
        return "makensis"
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise BuildError("this build needs NSIS 3. Install it with:\n\n    winget install NSIS.NSIS\n")
