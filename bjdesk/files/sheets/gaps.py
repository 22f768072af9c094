"""What a chart leaves out. Only what every chart agrees on is filled in unasked."""

from collections.abc import Mapping

from bjdesk.files.sheets.codes import IF_DAS, NO, usual_play
from bjdesk.files.sheets.hands import SheetHand
from bjdesk.files.sheets.results import Inquiry
from bjdesk.files.sheets.wording import hand_name, hands_text, listed, places_text
from bjdesk.strategy.chart import HARD, PAIR, SOFT, STANDARD_ROWS, UPCARDS, Grid, GridRow, Place, Row, total_row

LEFT_TO_BASIC = {"basic": "Leave to basic strategy"}

_NEVER_SPLIT = (Row(PAIR, 5), Row(PAIR, 10))
_KINDS = {HARD: "hard totals", SOFT: "soft totals", PAIR: "pairs"}


def completed(
    given: Mapping[Place, str], hands: list[SheetHand], inquiry: Inquiry, *, partial: bool
) -> tuple[Grid, list[Place]]:
    """The grid, and the places that wait for an answer."""
    cells = {place: "" if code in LEFT_TO_BASIC else code for place, code in given.items()}
    lines = {hand.row: hand.line for hand in reversed(hands)}
    listed_rows = {row for row, _ in cells}
    lacking: list[Place] = []
    if not partial:
        cells |= _edges(listed_rows, inquiry)
        if empty := [(row, up) for row in sorted(listed_rows) for up in UPCARDS if (row, up) not in cells]:
            names = places_text(empty)
            options = LEFT_TO_BASIC | {"H": "Hit", "S": "Stay"}
            answer = inquiry.ask(
                "empty",
                f"{lines[empty[0][0]].named}: the play is missing for {names}.",
                options,
                {lines[row].area for row, _ in empty},
            )
            cells |= dict.fromkeys(empty, answer if answer in ("H", "S") else "")
            lacking += [] if answer else empty
        missing = [row for row in STANDARD_ROWS if (row, UPCARDS[0]) not in cells]
        if missing and not _settles_missing(missing, hands, inquiry):
            lacking += [(row, upcard) for row in missing for upcard in UPCARDS]
    if unsplit := [place for place, code in cells.items() if code in (NO, IF_DAS)]:
        inquiry.note("A pair that does not split plays as its total does.")
        cells |= {place: _unsplit(place, cells) for place in unsplit}
    rows = [*STANDARD_ROWS, *sorted({row for row, _ in cells} - set(STANDARD_ROWS))]
    grid = (GridRow(row, tuple(cells.get((row, upcard), "") for upcard in UPCARDS)) for row in rows)
    return tuple(line for line in grid if any(line.cells)), lacking


def _edges(rows: set[Row], inquiry: Inquiry) -> dict[Place, str]:
    hard, soft = ([row.number for row in rows if row.kind == kind and row.opening] for kind in (HARD, SOFT))
    low = [Row(HARD, total) for total in range(5, min(hard))] if hard and min(hard) <= 9 else []
    high = [Row(HARD, total) for total in range(max(hard) + 1, 20)] if hard and max(hard) >= 17 else []
    high += [Row(SOFT, 20)] if soft and max(soft) == 19 else []
    pairs = [row for row in _NEVER_SPLIT if row not in rows] if any(row.kind == PAIR for row in rows) else []
    cells: dict[Place, str] = {}
    for edge, code, words in (low, "H", "as hit"), (high, "S", "as stay"), (pairs, NO, "as never split"):
        if edge:
            inquiry.note(f"Filled in {hands_text(edge)} {words}.")
            cells |= {(row, upcard): code for row in edge for upcard in UPCARDS}
    return cells


def _settles_missing(missing: list[Row], hands: list[SheetHand], inquiry: Inquiry) -> bool:
    """While rows wait for another answer, they are not called missing."""
    if any(
        question.answer is None and question.hides_rows and question.part != "indices"
        for question in inquiry.questions.values()
    ):
        return False
    whole = [kind for kind in _KINDS if all(row in missing for row in STANDARD_ROWS if row.kind == kind)]
    names = listed(
        [
            *(f"the {_KINDS[kind]}" for kind in whole),
            *(f"the row for {hand_name(row)} ({row})" for row in missing if row.kind not in whole),
        ]
    )
    pages = listed(hand.line.area.page for hand in hands) or "The chart"
    problem = f"{pages}: missing {names}." + " If they are in other files, read those with it." * bool(whole)
    return inquiry.ask("missing", problem, LEFT_TO_BASIC) is not None


def _unsplit(place: Place, cells: Mapping[Place, str]) -> str:
    row, upcard = total_row(place[0]), place[1]
    code = cells.get((row, upcard), "" if row in STANDARD_ROWS else usual_play(row, upcard))
    if cells[place] == NO:
        return code
    return "P" + (code.removeprefix("R") or usual_play(row, upcard))[0].lower()
