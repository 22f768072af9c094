"""`bjdesk backup`"""

from pathlib import Path
from typing import Annotated

import typer

from bjdesk import folders
from bjdesk.game.backups import back_up
from bjdesk.storage.replacing import Replacement


def backup(file: Annotated[Path, typer.Argument(help="The file to write, such as mine.bjdesk.")]) -> None:
    """Copy the whole profile to one file. The window may be open."""
    folder = folders.home()
    back_up(folder, Replacement(file))
    print(f"Backed up “{folders.name_of(folder)}” to {file}.")
