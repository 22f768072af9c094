#!/usr/bin/env python3
"""Build bjdesk's installers into dist/, each with its checksum. Sets up what it needs."""

import argparse
import hashlib
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))

from installers import linux, macos, windows
from installers.project import ROOT
from installers.tools import BuildError
from run import say

BUILDERS = {"deb": linux.build_deb, "tar": linux.build_tar, "windows": windows.build, "macos": macos.build}


def write_checksum(installer: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    with installer.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    installer.with_name(f"{installer.name}.sha256").write_bytes(f"{digest}  {installer.name}\n".encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", choices=BUILDERS, metavar="KIND", help=", ".join(BUILDERS))
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="where to keep the set-up (build/)")
    arguments = parser.parse_args()
    work, dist = arguments.work.resolve(), ROOT / "dist"
    try:
        for folder in work, dist:
            folder.mkdir(parents=True, exist_ok=True)
        for kind in arguments.kinds:
            installer = BUILDERS[kind](work, dist)
            write_checksum(installer)
            say(f"built {installer} ({installer.stat().st_size / 1e6:.0f} MB)")
    except (BuildError, OSError) as error:
        sys.exit(f"bjdesk: {error}")


if __name__ == "__main__":
    main()
