"""Freezing for Windows on Linux: conda-forge's Python for Windows and PyPI's wheels, run by wine."""

import json
import platform
import re
import shutil
import subprocess
from pathlib import Path

from installers.freezing import (
    CONSTRAINTS,
    REQUIREMENTS,
    clean_environment,
    fetch_licence_database,
    freeze,
    pip_install,
    python_in,
)
from installers.tools import BuildError, call, once, provide
from run import create_environment, say

_PYTHON = "3.11"
_PYSIDE = "6.9.3"  # later ones need Windows' own ICU, which wine 8 lacks
# pip judges a requirement's conditions by the system that it runs on, and so would leave these out.
_WINDOWS_ONLY = ["colorama", "pefile", "pywin32-ctypes"]
# conda keeps these apart from Python, and so their licences too.
_LINKED_PACKAGES = ("libexpat", "libffi", "libzlib", "vc14_runtime")
_NO_MICROMAMBA = (
    "this build needs micromamba, to fetch a Python for Windows. It is a single file: "
    "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html says how to get it. "
    "Put it on the PATH and run this again, or build on Windows, which needs neither it nor wine."
)


def freeze_for_windows(work: Path) -> Path:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise BuildError("the Windows installer is built on Windows, or under wine on x86-64 Linux.")
    python, prefix = work / "windows-python", work / "wine"
    pins = re.sub(r"(?im)^(PySide6_Essentials|shiboken6)==.*", rf"\1=={_PYSIDE}", CONSTRAINTS.read_text())
    once(python, f"{_PYTHON} {REQUIREMENTS} {_WINDOWS_ONLY} {pins}", lambda: _install_python(python, pins, work))
    _write_licence(python)
    provide({"wine": "wine wine64"})
    environment = clean_environment() | {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEPATH": f"Z:{python / 'Library' / 'bin'}".replace("/", "\\"),
        # No offers to download .NET or a browser; and NumPy needs functions that wine's own C library lacks.
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;ucrtbase=n,b",
        "DISPLAY": "",
    }

    def make_prefix() -> None:
        say("setting up wine; this is done once.")
        call("wine", "winecfg", "-v", "win10", environment=environment)
        call("wineserver", "--wait", environment=environment)
        library = prefix / "drive_c/windows/system32/ucrtbase.dll"
        library.unlink()
        shutil.copy(python / library.name, library)

    try:
        once(prefix, call("wine", "--version", environment=environment), make_prefix)
        return freeze(["wine", python / "python.exe"], work / "win32", environment)
    finally:
        subprocess.run(["wineserver", "--kill"], env=environment)  # this prefix's server, and no other


def _install_python(python: Path, pins: str, work: Path) -> None:
    if not shutil.which("micromamba"):
        raise BuildError(_NO_MICROMAMBA)
    say("fetching Python and the libraries for Windows; this is done once.")
    call(
        "micromamba", "create", "--yes", "--root-prefix", work / "conda", "--prefix", python, "--platform", "win-64",
        "--override-channels", "--channel", "conda-forge", f"python={_PYTHON}",
    )  # fmt: skip
    (python / "constraints.txt").write_text(pins)
    create_environment(work / "pip")
    pip_install(
        python_in(work / "pip"), "--target", python / "Lib/site-packages", "--upgrade", "--platform=win_amd64",
        f"--python-version={_PYTHON}", "--only-binary=:all:", "--constraint", python / "constraints.txt",
        *REQUIREMENTS, *_WINDOWS_ONLY,
    )  # fmt: skip
    fetch_licence_database(python_in(work / "pip"), python)


def _write_licence(python: Path) -> None:
    """One file for Python and all that it links to, as python.org's Python for Windows has."""
    files = [python / "LICENSE_PYTHON.txt"]
    for package in _LINKED_PACKAGES:
        for record in python.glob(f"conda-meta/{package}-*.json"):
            unpacked = Path(json.loads(record.read_text())["extracted_package_dir"])
            files += [path for path in unpacked.glob("info/licenses/*") if path.suffix in ("", ".TXT")]
    (python / "LICENSE.txt").write_bytes(b"\n\n".join(file.read_bytes() for file in files))
