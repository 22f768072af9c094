"""Running other programs, getting those that are missing, and doing slow set-up once."""

import hashlib
import shutil
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path

from run import install_system_packages


class BuildError(Exception):
    """Says what went wrong and, where it can, what to do."""


def call(*command: str | Path, folder: Path | None = None, environment: Mapping[str, str] | None = None) -> str:
    """Returns what it printed. Through pipes, because Python under wine cannot use every kind of file as a stream."""
    done = subprocess.run(command, cwd=folder, env=environment, input=b"", capture_output=True)
    output, errors = (stream.decode(errors="replace") for stream in (done.stdout, done.stderr))
    if done.returncode:
        last_words = "\n".join((output + errors).splitlines()[-40:])
        raise BuildError(f"this failed with status {done.returncode}: {' '.join(map(str, command))}\n\n{last_words}")
    return output


def provide(programs: Mapping[str, str]) -> None:
    """`programs` gives the Debian packages of each. They are installed if that needs no password."""
    missing = [program for program in programs if not shutil.which(program)]
    if missing:
        provide_packages(" and ".join(missing), [name for program in missing for name in programs[program].split()])


def provide_packages(what: str, packages: list[str]) -> None:
    command = ["apt-get", "install", "-y", "--no-install-recommends", *dict.fromkeys(packages)]
    if not (shutil.which("apt-get") and install_system_packages(command)):
        raise BuildError(f"this build needs {what}. On Debian or Ubuntu:\n\n    sudo {' '.join(command)}\n")


def once(folder: Path, recipe: str, make: Callable[[], object]) -> None:
    """Has `make` fill the folder afresh, unless it has already done so by the same recipe."""
    stamp, key = folder / "recipe", hashlib.sha256(f"{folder} {recipe}".encode(errors="replace")).hexdigest()
    if not (stamp.exists() and stamp.read_text() == key):
        remove(folder)
        make()
        stamp.write_text(key)


def remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


def emptied(folder: Path) -> Path:
    remove(folder)
    folder.mkdir(parents=True)
    return folder
