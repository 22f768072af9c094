"""What an import gives: the strategy that was read, what was filled in, and what only the person can settle."""

from collections.abc import Mapping
from typing import NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.files.sheets.wording import listed, quoted
from bjdesk.strategy.betting import Ramp
from bjdesk.strategy.chart import Grid, Row
from bjdesk.strategy.indices import IndexSet

Place = tuple[Row, int]  # a row and an upcard


class Imported(NamedTuple):
    chart: Grid = ()
    indices: IndexSet | None = None
    ramp: Ramp | None = None
    unit: int | None = None  # in cents, where the ramp was in dollars


class ImportQuestion(NamedTuple):
    key: str
    problem: str
    options: Mapping[str, str]  # each answer, and what it means
    answer: str | None
    hides_rows: bool = False  # until it is answered


class Reading(NamedTuple):
    imported: Imported  # as far as the doubts are settled
    notes: tuple[str, ...]
    questions: tuple[ImportQuestion, ...]
    unsettled: Mapping[Place, str]  # the cells that wait for an answer, as the file has them

    @property
    def open_questions(self) -> list[ImportQuestion]:
        return [question for question in self.questions if question.answer is None]


class Inquiry:
    """The notes and questions of one reading, with the answers that the person has given."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = {key.strip().casefold(): answer.strip() for key, answer in answers.items()}
        self.notes: dict[str, None] = {}
        self.questions: dict[str, ImportQuestion] = {}

    def note(self, text: str) -> None:
        self.notes[text] = None

    def given(self, key: str) -> str | None:
        return self._answers.get(key.strip().casefold())

    def ask(self, key: str, problem: str, options: Mapping[str, str], *, hides_rows: bool = False) -> str | None:
        given = self.given(key)
        answer = next((option for option in options if given and option.casefold() == given.casefold()), None)
        if given is not None and answer is None:
            raise InputError(f"{quoted(given)} is no answer for {quoted(key)}: use one of {', '.join(options)}")
        self.questions.setdefault(key.casefold(), ImportQuestion(key, problem, options, answer, hides_rows))
        return answer


def contents(imported: Imported) -> str:
    """As in "a chart and a bet ramp"; empty if there is nothing."""
    plays = len(imported.indices.listed) if imported.indices else 0
    parts = {
        "a chart": bool(imported.chart),
        f"a list of {plays} {'index' if plays == 1 else 'indices'}": imported.indices is not None,
        "a bet ramp": imported.ramp is not None,
    }
    return listed(name for name, held in parts.items() if held)
