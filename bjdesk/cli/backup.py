"""`bjdesk backup`"""

from pathlib import Path
from typing import Annotated

import typer

from bjdesk import folders
from bjdesk.atomic_file import AtomicFile
from bjdesk.backups import back_up


def backup(file: Annotated[Path, typer.Argument(help="The file to write, such as mine.bjdesk.")]) -> None:
    """Copy the whole profile to one file. The window may be open."""
    folder = folders.home()
    back_up(folder, AtomicFile(file))
    print(f"Backed up “{folders.name_of(folder)}” to {file}.")
