"""What an import gives: the strategy that was read, what was filled in, and what only the person can settle."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.files.sheets.wording import column_letters, listed, quoted
from bjdesk.strategy.betting import Ramp
from bjdesk.strategy.chart import Grid, Place
from bjdesk.strategy.indices import IndexSet

Part = Literal["chart", "indices", "ramp"]
LEAVE_OUT = {"skip": "Leave it out"}


class Imported(NamedTuple):
    chart: Grid = ()
    indices: IndexSet | None = None
    ramp: Ramp | None = None
    unit: int | None = None  # in cents, where the ramp was in dollars


class Area(NamedTuple):
    """A rectangle of a page's cells. With a `code`, only those that hold it."""

    page: str
    lines: range
    columns: range
    code: str = ""

    def __str__(self) -> str:
        if len(self.lines) > 1 == len(self.columns):
            return f"{self.page}, column {column_letters(self.columns.start)}"
        return f"{self.page}, row {self.lines.start + 1}"


class SourceGrid(NamedTuple):
    """A page as the person wrote it."""

    name: str
    cells: list[list[str]]
    unused: list[list[str]]  # the same, less the cells that the strategy came from


class ImportQuestion(NamedTuple):
    key: str
    problem: str
    options: Mapping[str, str]  # each answer, and what it means
    answer: str | None
    areas: tuple[Area, ...] = ()
    part: Part | None = None  # the only one that waits for it
    hides_rows: bool = False  # until it is answered


class Reading(NamedTuple):
    imported: Imported  # as far as the questions are settled
    notes: tuple[str, ...]
    questions: tuple[ImportQuestion, ...]
    unsettled: Mapping[Place, str]  # the cells that wait for an answer, as the file has them
    choices: tuple[ImportQuestion, ...]  # how each column, block and code was read, which an answer overrules
    grids: tuple[SourceGrid, ...]

    @property
    def open_questions(self) -> list[ImportQuestion]:
        return [question for question in self.questions if question.answer is None]

    def holding_up(self, part: Part) -> list[ImportQuestion]:
        return [question for question in self.open_questions if question.part in (part, None)]


class Inquiry:
    """The notes and questions of one reading, with the answers that the person has given."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = {key.strip().casefold(): answer.strip() for key, answer in answers.items()}
        self.part: Part | None = None  # what is being read
        self.notes: dict[str, None] = {}
        self.questions: dict[str, ImportQuestion] = {}
        self.choices: dict[str, ImportQuestion] = {}
        self.passed_over: list[Area] = []
        self.unread: dict[Area, str] = {}  # lines that look like indices, and what is wrong with each

    def note(self, text: str, passed_over: Iterable[Area] = ()) -> None:
        self.notes[text] = None
        self.passed_over += passed_over

    def given(self, key: str) -> str | None:
        return self._answers.get(key.strip().casefold())

    def ask(
        self, key: str, problem: str, options: Mapping[str, str], at: Iterable[Area] = (), *, hides_rows: bool = False
    ) -> str | None:
        """Nothing is imported until this is answered."""
        given, answer = self.given(key), self._answer(key, options)
        if given is not None and answer is None:
            raise InputError(f"{quoted(given)} is no answer for {quoted(key)}: use one of {', '.join(options)}")
        question = ImportQuestion(key, problem, options, answer, (), self.part, hides_rows)
        first = self.questions.get(key.casefold(), question)
        part = first.part if first.part == self.part else None
        self.questions[key.casefold()] = first._replace(areas=(*first.areas, *at), part=part)
        return answer

    def offer(self, key: str, subject: str, options: Mapping[str, str], at: Iterable[Area], clear: str) -> str:
        """What the file makes clear, unless the person says otherwise."""
        answer = self._answer(key, options) or clear
        self.choices[key.casefold()] = ImportQuestion(key, subject, options, answer, tuple(at))
        return answer

    def _answer(self, key: str, options: Iterable[str]) -> str | None:
        given = (self.given(key) or "").casefold()
        return next((option for option in options if option.casefold() == given), None)


def contents(imported: Imported) -> str:
    """As in "a chart and a bet ramp"; empty if there is nothing."""
    plays = len(imported.indices.listed) if imported.indices else 0
    parts = {
        "a chart": bool(imported.chart),
        f"a list of {plays} {'index' if plays == 1 else 'indices'}": imported.indices is not None,
        "a bet ramp": imported.ramp is not None,
    }
    return listed(name for name, held in parts.items() if held)
