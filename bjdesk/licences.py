"""The libraries that bjdesk uses, and their licences."""

import contextlib
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from bjdesk import folders

# The dependencies in pyproject.toml, which an installed program no longer has.
LIBRARIES = (
    "PySide6-Essentials", "cattrs", "charset-normalizer", "fsrs", "miniaudio", "numba", "numpy", "platformdirs",
    "psutil", "pyqtgraph", "python-calamine", "rich", "tomlkit", "typer",
)  # fmt: skip
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def notices() -> dict[str, str]:
    """Each text by its title. An installer's are on file; elsewhere the libraries themselves are asked."""
    found = {path.stem: _read(path) for path in (folders.assets() / "licences").glob("*.txt")}
    if not getattr(sys, "frozen", False):
        found |= installed_notices(LIBRARIES)
    return dict(sorted(found.items(), key=lambda item: item[0].casefold()))


def installed_notices(libraries: Iterable[str]) -> dict[str, str]:
    """Of Python and of those libraries that are installed and carry one."""
    standard_library = Path(sysconfig.get_path("stdlib"))
    pythons = [folder / "LICENSE.txt" for folder in (Path(sys.base_prefix), standard_library)]
    found = {"Python": next((_read(path) for path in pythons if path.exists()), "")}
    for library in libraries:
        with contextlib.suppress(metadata.PackageNotFoundError):
            distribution = metadata.distribution(library)
            found[distribution.name] = _notice(distribution)
    return {title: text for title, text in found.items() if text}


def _notice(distribution: metadata.Distribution) -> str:
    """Its own licence, then those of what it contains, such as Typer's copy of Click."""
    files = [file for file in distribution.files or () if _is_licence(file)]
    files.sort(key=lambda file: (not file.parts[0].endswith(".dist-info"), len(file.parts)))
    texts = [f"{'/'.join(file.parts[1:])}:\n\n{_read(Path(file.locate()))}" for file in files]
    return "\n\n".join([f"{distribution.name} {distribution.version}", *texts]) if texts else ""


def _is_licence(file: metadata.PackagePath) -> bool:
    if file.parts[0].endswith(".dist-info"):
        return bool(_LICENCE_FILE.search("/".join(file.parts[1:])))
    return file.suffix in ("", ".txt", ".md") and bool(_LICENCE_FILE.search(file.name))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
