"""Writing the small files that people keep. Each raises BjdeskError if it cannot, and spoils no earlier file."""

from pathlib import Path

import tomlkit

from bjdesk.atomic_file import write_file
from bjdesk.files.documents import VERSION
from bjdesk.files.toml_values import Table


def write_document(path: Path, table: Table) -> None:
    write_file(path, tomlkit.dumps({"version": VERSION, **table}))
