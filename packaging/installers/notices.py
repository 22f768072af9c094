"""The licence of everything in a bundle, where About finds it, and the versions that `doctor` shows."""

import sys
from importlib import metadata
from pathlib import Path

from bjdesk.licences import LIBRARIES, installed_notices
from installers import components
from installers.contents import Entry
from installers.project import ROOT
from installers.tools import BuildError, emptied

FOLDER = "bjdesk/assets/licences"
_UNDER_QTS_LICENCE = {"PySide6_Essentials", "shiboken6"}


def gather(scratch: Path, modules: list[str]) -> list[Entry]:
    owners = metadata.packages_distributions()
    bundled = {owner for module in modules for owner in owners.get(module.partition(".")[0], ())}
    # PyInstaller's loader is in every program. The backend of cffi is an extension, and so not among the modules.
    bundled |= {metadata.distribution(library).name for library in (*LIBRARIES, "pyinstaller", "cffi")}
    texts = installed_notices(bundled - _UNDER_QTS_LICENCE) | {"bjdesk": (ROOT / "LICENSE").read_text("utf-8")}
    if unlicensed := (bundled | {"Python"}) - _UNDER_QTS_LICENCE - texts.keys():
        raise BuildError(f"no licence text was found for {', '.join(sorted(unlicensed))}.")
    licences = components.licence_texts(Path(sys.prefix))
    texts["Qt third-party code"] = components.notice("Qt", components.in_qt(), licences)
    for library in bundled - _UNDER_QTS_LICENCE:
        if inside := components.in_distribution(metadata.distribution(library)):
            texts[library] += f"\n\n{components.notice(library, inside, licences)}"
    emptied(scratch)
    files = {f"{FOLDER}/{title}.txt": text for title, text in texts.items()}
    for distribution in map(metadata.distribution, LIBRARIES):
        folder = f"{distribution.name.replace('-', '_')}-{distribution.version}.dist-info"
        files[f"{folder}/METADATA"] = f"Name: {distribution.name}\nVersion: {distribution.version}\n"
    entries = []
    for number, (name, text) in enumerate(files.items()):
        source = scratch / f"{number}.txt"
        source.write_text(text, encoding="utf-8")
        entries.append((name, str(source), "DATA"))
    return entries
