"""`bjdesk profiles`"""

from typing import Annotated

import typer

from bjdesk import folders
from bjdesk.cli.run_console import print_columns
from bjdesk.storage.profiles import create, summary
from bjdesk.text.names import isolated


def profiles(
    new: Annotated[str | None, typer.Option("--new", metavar="NAME", help="Make an empty profile first.")] = None,
) -> None:
    """List the profiles. A star marks the one in use."""
    if new is not None:
        create(new)
    in_use = folders.home()
    rows = [
        ["*" * (each == in_use), isolated(folders.name_of(each)), summary(each), str(each)]
        for each in folders.profiles()
    ]
    print_columns(rows, left=4)
