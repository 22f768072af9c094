"""`--read` and `--assume`, for the commands that read a person's own files."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from bjdesk.engine.errors import InputError
from bjdesk.files.sheets import Imported, ImportQuestion, SourceFile, read_sources
from bjdesk.files.sheets.limits import MAX_BYTES
from bjdesk.files.sheets.results import Part, contents
from bjdesk.files.sheets.wording import listed

_READ_HELP = "Read your own file: CSV, TSV, XLSX, ODS, or - for standard input. Repeat it for several files."
_ASSUME_HELP = "Settle what a file leaves open, as its message suggests; for instance B=Ds."
_WRONG_PART = {
    "chart": "{files} holds {held}, not a chart. Import that in the window's Strategy Editor",
    "indices": "{files} holds {held}, and no indices. Import that in the window's Strategy Editor",
}
_ABSENT = {"chart": "{files} holds no chart.", "indices": "{files} holds no indices."}
_AMBIGUOUS = {"chart": "the chart is ambiguous.", "indices": "the indices are ambiguous."}
_MAX_SPELT_OUT = 4

ReadOption = Annotated[list[str] | None, typer.Option("--read", metavar="FILE", help=_READ_HELP)]
AssumeOption = Annotated[list[str] | None, typer.Option("--assume", metavar="WHAT=ANSWER", help=_ASSUME_HELP)]


def file_names(files: list[str]) -> str:
    return listed("standard input" if file == "-" else file for file in files)


def check_assumed(files: list[str] | None, assumed: list[str] | None) -> None:
    if assumed and not files:
        raise InputError("--assume settles a file's doubts, so it needs --read FILE")
    if malformed := [text for text in assumed or () if "=" not in text[1:]]:
        raise InputError(f"--assume takes WHAT=ANSWER, as in B=Ds, not {malformed[0]!r}")


def read_part(part: Part, files: list[str], assumed: list[str] | None) -> Imported:
    """Prints the notes. Questions about the files' other parts need no answer."""
    answers = {key: answer for key, _, answer in (text.rpartition("=") for text in assumed or ())}
    sources = [
        SourceFile(file_names([file]), sys.stdin.buffer.read(MAX_BYTES + 1)) if file == "-" else Path(file)
        for file in dict.fromkeys(files)
    ]
    reading = read_sources(sources, answers)
    imported, waiting = reading.imported, reading.holding_up(part)
    others = contents(imported._replace(chart=()) if part == "chart" else imported._replace(indices=None))
    if waiting:
        raise InputError("\n".join([_AMBIGUOUS[part], *map(_question, waiting)]))
    if not (imported.chart if part == "chart" else imported.indices):
        if others:
            raise InputError(_WRONG_PART[part].format(files=file_names(files), held=others))
        raise InputError("\n".join([_ABSENT[part].format(files=file_names(files)), *reading.notes]))
    taken = {(one.key.casefold(), (one.answer or "").casefold()) for one in (*reading.questions, *reading.choices)}
    idle = [key for key, answer in answers.items() if (key.strip().casefold(), answer.strip().casefold()) not in taken]
    notes = *reading.notes, *(f"Nothing needed --assume {key}={answers[key]}." for key in idle)
    for note in *notes, *[f"Passed over {others}."] * bool(others):
        print(f"note: {note}", file=sys.stderr)
    return imported


def _question(question: ImportQuestion) -> str:
    def flag(answer: str) -> str:
        text = f"{question.key}={answer}"
        return f"--assume {text}" if re.fullmatch(r"[\w=,+./-]+", text) else f'--assume "{text}"'

    if len(question.options) > _MAX_SPELT_OUT:
        return f"{question.problem}\n    {flag('ANSWER')}, with one of: {' '.join(question.options)}"
    return "\n    ".join(
        [question.problem, *(f"{flag(answer)}  ({words})" for answer, words in question.options.items())]
    )
