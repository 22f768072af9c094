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
import platform
import re
import shutil
import subprocess
import venv
from pathlib import Path
from typing import NoReturn

from bjdesk import qt_libraries

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

# What pip says for each cause of failure.
NO_SPACE = re.compile(r"No space left|Disk quota exceeded|not enough space")
NO_NETWORK = re.compile(
    r"Retrying \(Retry|Could not fetch URL|(Connection|Proxy|SSL|Timeout)Error|HTTP error|timed out"
)
NO_BUILD = re.compile(r"No matching distribution|ResolutionImpossible")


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


def provide_qt_libraries(missing: list[str]) -> None:
    command = qt_libraries.install_command(missing)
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


def pip_install(*arguments: str) -> str:
    """Gives pip's complaint, or nothing if it succeeds. Only wheels are taken, since building LLVM or Qt would fail."""
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:"]
    said = []
    with subprocess.Popen(
        [*pip, *arguments], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as process:
        for line in process.stdout or ():
            print(line, end="", file=sys.stderr, flush=True)
            said.append(line)
    return "".join(said) + f"status {process.returncode}" if process.returncode else ""


def install_dependencies(target: str) -> None:
    complaint = pip_install("-c", "constraints.txt", "-e", target)
    if NO_BUILD.search(complaint) and not NO_NETWORK.search(complaint):
        say("the tested versions of the libraries have no build for this system, so others are being tried.")
        complaint = pip_install("-e", target)
    if complaint:
        sys.exit(f"bjdesk: the libraries could not be installed. {cause_of(complaint)}")


def cause_of(complaint: str) -> str:
    if NO_SPACE.search(complaint):
        return "The disk is full: free about 1 GB, and run this again."
    if NO_NETWORK.search(complaint):  # first, since pip then finds no build of anything
        return "pip could not reach its index: check the network and any proxy, and run this again."
    if NO_BUILD.search(complaint):
        return (
            f"One that pip names above has no build for Python {platform.python_version()} on {platform.platform()}. "
            "docs/installing.md lists the systems and Pythons that have them all."
        )
    return "pip's message above gives the cause."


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
    install_dependencies(".[dev]" if for_tests else ".")
    compileall.compile_dir(ROOT / "bjdesk", quiet=1)  # as pip does for an ordinary install, for a quick first start
    if not for_tests:  # they have a cache of their own
        say("compiling the coach and the simulator.")
        subprocess.run([PYTHON, "-m", "bjdesk.warm_up"], cwd=ROOT)  # what this fails to do is done on first use
    stamp.write_text(f"{wanted} {'dev' if for_tests else ''}")


def main(arguments: list[str]) -> NoReturn:
    testing = arguments[:1] == ["test"]
    opens_window = not arguments or arguments[0].startswith("-")
    if testing or (opens_window and qt_libraries.usable_platforms()):
        provide_qt_libraries(qt_libraries.missing_libraries())
    try:
        provide_environment(for_tests=testing)
    except OSError as error:
        sys.exit(f"bjdesk: cannot set up in {ROOT}: {error}. It needs a folder that you can write to, with 1 GB free.")
    except subprocess.CalledProcessError as error:  # from ensurepip
        sys.exit(f"bjdesk: Python could not put pip into {ENVIRONMENT}:\n{os.fsdecode(error.output or b'')}")
    command = [str(PYTHON), "-m", "bjdesk", *arguments]
    if testing:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *(arguments[1:] or ["--numprocesses=auto", "--maxprocesses=4"])]
    if sys.platform == "win32":
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)  # so that signals reach bjdesk itself


if __name__ == "__main__":
    main(sys.argv[1:])
