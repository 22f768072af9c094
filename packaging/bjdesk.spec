"""The one PyInstaller recipe, for every system. build.py runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path += [CONF["specpath"], str(Path(CONF["specpath"]).parent)]

from installers import contents, icons, kernels, notices
from installers.project import APP_ID, ROOT, VERSION, WINDOWED_PROGRAM

scratch = Path(CONF["workpath"])
pictures = Path(CONF["distpath"]) / "icons"
icons.write_all(pictures)

found = Analysis(
    [str(ROOT / "packaging" / "launch.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.own_modules(),
    datas=contents.own_data(),
    excludes=contents.UNUSED_MODULES,
    module_collection_mode={"bjdesk": "pyz+py"},  # the caches are named after the sources, so those ship too
)
binaries, datas = contents.needed(found.binaries), contents.needed(found.datas)
datas += kernels.gather(scratch / "kernels")
datas += notices.gather(scratch / "licences", [module for module, _, _ in found.pure])
archive = PYZ(found.pure)
# This hook loads Qt into every command and child process. On Linux, launch.py does the part that is needed.
scripts = [script for script in found.scripts if sys.platform != "linux" or script[0] != "pyi_rth_pyside6"]


def program(name: str, *, console: bool) -> EXE:
    icon = str(pictures / "bjdesk.ico") if sys.platform == "win32" else None
    options = [("X utf8", None, "OPTION")]  # or Windows writes each minus sign to a file as a question mark
    return EXE(archive, scripts, options, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# Only Windows ties a program to a console or to none.
programs = [program("bjdesk", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program(WINDOWED_PROGRAM, console=False))
folder = COLLECT(*programs, binaries, datas, name="bjdesk", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="bjdesk.app",
        icon=str(pictures / "bjdesk.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "14.0",
        },
    )
