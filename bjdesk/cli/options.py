"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

RULES_HELP = "A preset, a TOML file, or words such as '6D H17 LS'."

RulesOption = Annotated[str | None, typer.Option("--rules", metavar="RULES", help=RULES_HELP)]
TableOption = Annotated[Path | None, typer.Option("--table", metavar="FILE", help="A TOML file of rules and seats.")]
CardsOption = Annotated[str, typer.Option("--cards", metavar="CARDS", help="Cards to deal first, as in 'Ts As'.")]
SeedOption = Annotated[int | None, typer.Option("--seed", metavar="N", help="Fixes the shuffles.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON, for programs.")]
