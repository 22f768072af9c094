"""A strategy chart: what to do with each kind of hand against each upcard."""

import csv
import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bjdesk.engine.actions import Action, Question
from bjdesk.engine.cards import VALUE_NAMES, Card
from bjdesk.engine.options import DOUBLING_TOTALS, Doubling
from bjdesk.engine.rules import Rules
from bjdesk.strategy.situation import Situation

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)  # the order of the columns
HARD, SOFT, PAIR, DOUBLED = "H", "S", "P", "D"
TOKEN_MARK, DOUBLED_MARK = "/token", "/doubled"


class Row(NamedTuple):
    """A row of a chart.

    `H16`, `S18` or `P8`. `H16/3` holds for three or more cards, until a row with more takes over.
    `H16/token` is for a hand on a token, and `H16/doubled` for a doubled 16, hard or soft, that may be rescued.
    """

    kind: str
    number: int  # the total, or the value of a pair's cards
    cards: int = 2
    token: bool = False

    def __str__(self) -> str:
        if self.kind == DOUBLED:
            return f"{HARD}{self.number}{DOUBLED_MARK}"
        number = VALUE_NAMES[self.number - 1] if self.kind == PAIR else self.number
        return f"{self.kind}{number}" + (f"/{self.cards}" if self.cards > 2 else "") + TOKEN_MARK * self.token

    @classmethod
    def parse(cls, text: str) -> "Row":
        if text.endswith(DOUBLED_MARK):
            return cls(DOUBLED, int(text[1:].removesuffix(DOUBLED_MARK)))
        number, _, cards = text[1:].removesuffix(TOKEN_MARK).partition("/")
        total = VALUE_NAMES.index(number) + 1 if text[0] == PAIR else int(number)
        return cls(text[0], total, int(cards or 2), text.endswith(TOKEN_MARK))

    @property
    def opening(self) -> bool:
        """Whether it is for two cards as they are dealt."""
        return self.cards == 2 and not self.token and self.kind != DOUBLED


STANDARD_ROWS = (
    *(Row(HARD, total) for total in range(5, 20)),
    *(Row(SOFT, total) for total in range(13, 21)),
    *(Row(PAIR, value) for value in UPCARDS),
)
DOUBLED_ROWS = tuple(Row(DOUBLED, total) for total in range(12, 18))


class GridRow(NamedTuple):
    """A row of someone's own chart, or of a mix. An empty cell leaves that hand to whatever lies beneath."""

    row: Row
    cells: tuple[str, ...]  # ten, in the order of UPCARDS


Grid = tuple[GridRow, ...]
Place = tuple[Row, int]  # a row and an upcard

# The small letter is the play where the first is not allowed; after P, where doubling after a split is not.
CELL_MEANINGS = {
    "H": "Hit",
    "S": "Stay",
    "Dh": "Double, or else hit",
    "Ds": "Double, or else stay",
    "P": "Split",
    "Ph": "Split if doubling after it is allowed, or else hit",
    "Ps": "Split if doubling after it is allowed, or else stay",
    "Pd": "Split if doubling after it is allowed, or else double",
    "Rh": "Surrender, or else hit",
    "Rs": "Surrender, or else stay",
    "Rp": "Surrender, or else split",
}
CELLS = tuple(CELL_MEANINGS)


def resolved(cell: str, rules: Rules) -> str:
    """Settles a split that depends on doubling after it."""
    if cell[0] != Action.SPLIT or rules.double_after_split:
        return "P" if cell[0] == Action.SPLIT else cell
    return {"Ph": "H", "Ps": "S", "Pd": "Dh"}.get(cell, cell)


def total_row(pair: Row) -> Row:
    return Row(SOFT, 12, token=pair.token) if pair.number == 1 else Row(HARD, 2 * pair.number, token=pair.token)


def doubled_row(total: int) -> Row:
    """The lowest row takes in the totals beneath it."""
    return Row(DOUBLED, max(total, DOUBLED_ROWS[0].number))


def wishes(cell: str) -> tuple[Action, ...]:
    """`Dh` is double, or else hit."""
    return tuple(map(Action, cell.upper()))


def row_of(situation: Situation) -> Row:
    """A pair that could split but for the limit on hands or money is read by its total."""
    hand = situation.turn.hand
    if hand.doubled:
        return doubled_row(hand.total)
    before_play = situation.turn.question is not Question.PLAY
    if hand.pair and (Action.SPLIT in situation.legal or before_play or situation.rules.max_hands == 1):
        return Row(PAIR, hand.cards[0].value, token=hand.on_token)
    return Row(SOFT if hand.soft else HARD, hand.total, len(hand.cards), hand.on_token)


@dataclass(frozen=True)
class Chart:
    rows: Mapping[Row, tuple[str, ...]]  # ten cells, in the order of UPCARDS

    def holding(self, row: Row) -> Row:
        """The chart's own row for such a hand: the one with the most cards, up to the hand's.

        A token hand that has no row of its own plays as one with a real stake.
        """
        kind, number, most, token = row
        for cards in range(most, 1, -1):
            if (found := Row(kind, number, cards, token)) in self.rows:
                return found
        return self.holding(Row(kind, number, most)) if token else Row(kind, number)

    def cell(self, row: Row, upcard: int) -> str:
        cells = self.rows.get(self.holding(row))
        if cells:
            return cells[UPCARDS.index(upcard)]
        return "S" if row.number >= 17 or row.kind == DOUBLED else "H"  # totals too plain for a chart to list

    def changed(self, own: Iterable[GridRow], rules: Rules) -> "Chart":
        """With someone's own cells laid over it. Each also holds for longer and token hands, unless they have one."""
        rows = dict(self.rows)
        chart = Chart(rows)
        for row, cells in sorted(own, key=lambda given: (given.row.token, given.row.cards, given.row.kind == PAIR)):
            rows.setdefault(row, tuple(chart.cell(row, upcard) for upcard in UPCARDS))
            played = [cell and resolved(cell, rules) for cell in cells]
            if row.kind == PAIR and rules.max_hands == 1:
                unsplit = (chart.cell(total_row(row), upcard) for upcard in UPCARDS)
                played = [other if "P" in cell.upper() else cell for cell, other in zip(played, unsplit, strict=True)]
            for held in [
                held for held in rows if held[:2] == row[:2] and held.cards >= row.cards and held.token >= row.token
            ]:
                rows[held] = tuple(new or old for new, old in zip(played, rows[held], strict=True))
        return chart

    def allowed(self, rules: Rules) -> "Chart":
        """Each cell as those rules would have it played: `Rh` is `H` where there is no surrender."""

        def played(row: Row, upcard: int) -> str:
            cell = self.cell(row, upcard) and resolved(self.cell(row, upcard), rules)
            total = total_row(row) if row.kind == PAIR else row
            surrenders = row.opening and rules.surrender_offered(Card(VALUE_NAMES[upcard - 1]))
            if cell.startswith("R") and not (rules.variant.rescue if row.kind == DOUBLED else surrenders):
                cell = cell[1].upper()
            if "P" in cell.upper() and rules.max_hands == 1:
                return played(total, upcard)
            hard_in_range = total.kind == HARD and total.number in DOUBLING_TOTALS.get(rules.doubling, ())
            doubles = (row.cards == 2 or rules.variant.late_doubles) and (
                rules.doubling is Doubling.ANY or hard_in_range
            )
            return cell[1].upper() if cell.startswith("D") and not doubles else cell

        return Chart({row: tuple(played(row, upcard) for upcard in UPCARDS) for row in self.rows})

    def to_csv(self, *, full: bool = False) -> str:
        extra = sorted(row for row in self.rows if full and row not in STANDARD_ROWS)
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(["hand", *(VALUE_NAMES[upcard - 1] for upcard in UPCARDS)])
        writer.writerows([str(row), *self.rows[row]] for row in (*STANDARD_ROWS, *extra))
        return text.getvalue()

    @classmethod
    def from_csv(cls, text: str) -> "Chart":
        """Read what `to_csv` wrote."""
        _, *lines = csv.reader(text.splitlines())
        return cls({Row.parse(name): tuple(cells) for name, *cells in lines})
