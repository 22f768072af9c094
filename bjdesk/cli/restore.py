"""`bjdesk restore`"""

from pathlib import Path
from typing import Annotated

import typer

from bjdesk import backups, folders


def restore(file: Annotated[Path, typer.Argument(help="A file written by bjdesk backup.")]) -> None:
    """Put a backup in place of the profile. The one that it replaces is kept under another name."""
    folder = folders.home()
    print(backups.restored_text(folder, backups.restore(file, folder)))
