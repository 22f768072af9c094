"""Other people's work inside a library, such as Qt's HarfBuzz or a Rust library's crates, and the notice of it."""

import json
import re
import textwrap
import tomllib
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from installers.tools import BuildError

LICENCE_DATABASE = "licensedcode-data"  # AboutCode's. It has 39,000 files, so it is read as a zip and never installed
_INTRODUCTION = (
    "{library} contains the following work by others. The text of each licence comes after the list, "
    "from AboutCode's ScanCode LicenseDB (CC-BY-4.0). "
    "Where a text speaks of a copyright notice, a holder or an author, it means those in the list."
)
_WIDTH = 79


@dataclass(frozen=True)
class Component:
    """A piece of work inside a library."""

    name: str
    licence: str  # an SPDX expression
    holders: Sequence[str] = ()
    authors: Sequence[str] = ()


# Every Rust library links it in, and no bill of materials lists it.
_RUST = Component("The Rust standard library", "MIT OR Apache-2.0", holders=["The Rust Project Developers"])


def in_qt() -> list[Component]:
    listed = tomllib.loads(Path(__file__).with_name("qt_components.toml").read_text("utf-8"))
    return [Component(name, **facts) for name, facts in listed.items()]


def in_distribution(distribution: metadata.Distribution) -> list[Component]:
    """By its CycloneDX bills of materials, if it has any."""
    bills = [file for file in distribution.files or () if file.match("*.dist-info/sboms/*.json")]
    listed = [entry for bill in bills for entry in json.loads(bill.read_text("utf-8")).get("components", ())]
    shipped = [entry for entry in listed if entry.get("scope") != "excluded"]  # the others only help to build it
    # auditwheel lists a wheel's C libraries with no licence. The wheel's own licence files cover those.
    found = [_component(entry) for entry in shipped if entry.get("licenses") or _is_crate(entry)]
    return [*found, _RUST] if any(map(_is_crate, shipped)) else found


def _is_crate(entry: dict[str, Any]) -> bool:
    return str(entry.get("purl")).startswith("pkg:cargo/")


def _component(entry: dict[str, Any]) -> Component:
    name = f"{entry['name']} {entry.get('version', '')}".strip()
    licences = [choice.get("expression") or choice["license"].get("id") for choice in entry.get("licenses", ())]
    if not (licences and all(licences)):
        raise BuildError(f"the bill of materials that lists {name} gives no SPDX licence for it.")
    licence = licences[0] if len(licences) == 1 else " AND ".join(f"({licence})" for licence in licences)
    holders = [entry["copyright"]] if entry.get("copyright") else []
    authors = [entry.get("author") or f"the authors of {entry['name']}"]
    return Component(name, " ".join(licence.split()), holders, authors)


def licence_texts(folder: Path) -> dict[str, str]:
    """Each text by its SPDX identifier, from the database's wheel in `folder`."""
    wheel = next(folder.glob(f"{LICENCE_DATABASE.replace('-', '_')}-*.whl"), None)
    if not wheel:
        raise BuildError(f"the wheel of {LICENCE_DATABASE} is not in {folder}. Delete that folder and build again.")
    texts = {}
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if "/data/licenses/" in name and name.endswith(".LICENSE"):
                _, header, text = re.split(r"(?m)^---$", archive.read(name).decode(), maxsplit=2)
                if identifier := re.search(r"(?m)^spdx_license_key: (\S+)", header):
                    texts[identifier[1]] = text.strip("\n")
    return texts


def notice(library: str, components: Sequence[Component], texts: Mapping[str, str]) -> str:
    """Each component's credit, then the text of every licence that they name, once."""
    words = {word for component in components for word in re.findall(r"[\w.+-]+", component.licence)}
    identifiers = sorted(words - {"AND", "OR", "WITH"}, key=str.casefold)
    if missing := [identifier for identifier in identifiers if not texts.get(identifier)]:
        raise BuildError(f"no licence text was found for {', '.join(missing)}, which code inside {library} is under.")
    introduction = textwrap.fill(_INTRODUCTION.format(library=library), _WIDTH)
    licences = [f"\n{identifier}\n{'=' * len(identifier)}\n\n{texts[identifier]}" for identifier in identifiers]
    return "\n\n".join([introduction, *map(_credit, components), *licences]) + "\n"


def _credit(component: Component) -> str:
    lines = [f"Copyright {holder.removeprefix('Copyright ')}" for holder in component.holders]
    lines += [f"By {', '.join(component.authors)}"] if component.authors else []
    lines.append(f"Licence: {component.licence}")
    indented = [textwrap.fill(line, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 8) for line in lines]
    return "\n".join([component.name, *indented])
