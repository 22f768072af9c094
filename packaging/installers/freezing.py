"""PyInstaller, in an environment of its own that holds only what bjdesk needs."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from installers.components import LICENCE_DATABASE
from installers.project import DEPENDENCIES, PACKAGING, ROOT
from installers.tools import call, once
from run import create_environment, say

REQUIREMENTS = [*DEPENDENCIES, "pyinstaller"]
CONSTRAINTS = ROOT / "constraints.txt"
# They would let other packages, or another bjdesk, into the bundle.
_FOREIGN_SETTINGS = ("PYTHONPATH", "PYTHONHOME")


def clean_environment() -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name not in _FOREIGN_SETTINGS}
    # Each start would unpack the modules again, and the installer packs them better anyway.
    return kept | {"PYTHONHASHSEED": "0", "PYTHONNOUSERSITE": "1", "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}


def pip_install(python: Path, *arguments: str | Path) -> None:
    call(python, "-m", "pip", "install", "--disable-pip-version-check", *arguments, environment=clean_environment())


def fetch_licence_database(python: Path, prefix: Path) -> None:
    """Into the prefix of the Python that will freeze the program, where `notices` looks."""
    options: list[str | Path] = ["--disable-pip-version-check", "--no-deps", "--constraint", CONSTRAINTS]
    call(python, "-m", "pip", "download", *options, "--dest", prefix, LICENCE_DATABASE, environment=clean_environment())


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def freeze_here(work: Path) -> Path:
    """For the system that this runs on."""
    environment = work / "environment"

    def install() -> None:
        say("installing the libraries and PyInstaller; this is done once.")
        create_environment(environment)
        pip_install(python_in(environment), "--constraint", CONSTRAINTS, *REQUIREMENTS)
        fetch_licence_database(python_in(environment), environment)

    once(environment, f"{sys.version} {REQUIREMENTS} {CONSTRAINTS.read_text()}", install)
    return freeze([python_in(environment)], work / sys.platform, clean_environment())


def freeze(python: list[str | Path], folder: Path, environment: Mapping[str, str]) -> Path:
    """Returns the folder that holds the bundle, `bjdesk`, and `icons`."""
    say("freezing the program; this takes a minute or more.")
    folder.mkdir(exist_ok=True)
    options = ["--noconfirm", "--clean", "--log-level=WARN", "--workpath=scratch", "--distpath=frozen"]
    spec = PACKAGING / "bjdesk.spec"
    call(*python, "-m", "PyInstaller", *options, spec, folder=folder, environment=environment)
    return folder / "frozen"
