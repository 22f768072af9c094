#!/usr/bin/env python3
"""Set bjdesk up beside this file, then run it.

python3 run.py [ARGUMENTS]         open the table, or run one of bjdesk's commands
python3 run.py test [ARGUMENTS]    run the tests; the arguments go to pytest
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("bjdesk needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

import compileall
import hashlib
import os
import shutil
import subprocess
import venv
from pathlib import Path
from typing import NoReturn

from bjdesk import qt_libraries

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def say(words: str) -> None:
    print(f"bjdesk: {words}", file=sys.stderr, flush=True)


def install_system_packages(command: list[str]) -> bool:
    """Only with the right to: as root, or through a sudo that asks for no password."""
    if sys.platform == "win32":
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if sudo and (not shutil.which("sudo") or subprocess.run([*sudo, "true"], capture_output=True).returncode):
        return False
    say(f"installing system packages: {' '.join(command)}")
    quiet = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
    if command[0] == "apt-get":
        subprocess.run([*quiet, "apt-get", "update", "-qq"], stdout=sys.stderr)
    return subprocess.run([*quiet, *command], stdout=sys.stderr).returncode == 0


def provide_qt_libraries() -> None:
    command = qt_libraries.install_command()
    if command and not install_system_packages(command):
        say(f"Qt needs some system packages. Install them with:\n\n    sudo {' '.join(command)}\n")


def create_environment(folder: Path) -> None:
    try:
        import ensurepip  # noqa: F401
    except ImportError:  # Debian and Ubuntu keep it in a package of its own
        command = ["apt-get", "install", "-y", f"python3.{sys.version_info.minor}-venv"]
        if not (shutil.which("apt-get") and install_system_packages(command)):
            sys.exit(f"bjdesk: Python's venv module is missing. Install it with:\n\n    sudo {' '.join(command)}\n")
    venv.create(folder, with_pip=True, clear=True, symlinks=sys.platform != "win32")


def provide_environment(*, for_tests: bool) -> None:
    """Does nothing while the pins, the Python and the folder are the ones that it was made for."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(recipe + f"{sys.version}{ROOT}".encode(errors="replace")).hexdigest()
    stamp = ENVIRONMENT / "installed"
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    if wanted in installed and (not for_tests or "dev" in installed):
        return
    say("setting up; this takes a minute or two, once.")
    if wanted not in installed:
        create_environment(ENVIRONMENT)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    if subprocess.run([*pip, "-e", ".[dev]" if for_tests else "."], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("bjdesk: the dependencies could not be installed. Check the network and run this again.")
    compileall.compile_dir(ROOT / "bjdesk", quiet=1)  # as pip does for an ordinary install, for a quick first start
    stamp.write_text(f"{wanted} {'dev' if for_tests else ''}")


def main(arguments: list[str]) -> NoReturn:
    testing = arguments[:1] == ["test"]
    opens_window = not arguments or arguments[0].startswith("-")
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or os.environ.get("QT_QPA_PLATFORM")
    if testing or (opens_window and has_display):
        provide_qt_libraries()
    try:
        provide_environment(for_tests=testing)
    except OSError as error:
        sys.exit(f"bjdesk: cannot set up in {ROOT}: {error.strerror}. Move the folder somewhere that you can write to.")
    command = [str(PYTHON), "-m", "bjdesk", *arguments]
    if testing:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *(arguments[1:] or ["--numprocesses=auto", "--maxprocesses=4"])]
    if sys.platform == "win32":
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)  # so that signals reach bjdesk itself


if __name__ == "__main__":
    main(sys.argv[1:])
