"""Writing the small files that people keep. Each raises BjdeskError if it cannot, and spoils no earlier file."""

from pathlib import Path

import tomlkit

from bjdesk.files.documents import VERSION
from bjdesk.files.toml_values import Table
from bjdesk.storage.replacing import Replacement


def write_document(path: Path, table: Table) -> None:
    write_text(path, tomlkit.dumps({"version": VERSION, **table}))


def write_text(path: Path, text: str) -> None:
    with Replacement(path).drafting() as draft:
        draft.write_text(text, encoding="utf-8")
