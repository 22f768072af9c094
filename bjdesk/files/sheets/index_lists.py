"""Index plays, from a list or from the numbers in a grid."""

from collections.abc import Iterator

from bjdesk.engine.actions import Action
from bjdesk.files.sheets.codes import BLANKS, meaning, usual_play
from bjdesk.files.sheets.grids import GridLine
from bjdesk.files.sheets.hands import SheetHand, hands_of
from bjdesk.files.sheets.number_grids import Cells
from bjdesk.files.sheets.numbers import DOWN, UP, Threshold, first_count, parse_threshold, settled_sign
from bjdesk.files.sheets.results import LEAVE_OUT, Area, Inquiry
from bjdesk.files.sheets.tables import IndexLine
from bjdesk.files.sheets.wording import hand_name, listed, places_text, upcard_letter
from bjdesk.strategy.betting import MAX_COUNT
from bjdesk.strategy.chart import HARD, PAIR, Row
from bjdesk.strategy.counts import format_count
from bjdesk.strategy.indices import PUBLISHED, Index, IndexSet

_SIDES = {"below": "Below the index", "at-or-below": "At the index or below", "above": "At the index or above"}


def read_indices(
    lines: list[IndexLine], in_grids: list[SheetHand], numbered: dict[GridLine, Cells], inquiry: Inquiry
) -> IndexSet | None:
    """From lists, and from the hands of grids that had numbers in them."""
    if not (lines or numbered):
        return None
    by_hand: dict[GridLine, list[IndexLine]] = {}
    for line in lines:
        if line.hand:
            by_hand.setdefault(line.hand, []).append(line)
    said = [(hand, line) for hand in hands_of(list(by_hand), inquiry) for line in by_hand[hand.line]]
    for hand in in_grids:
        for upcard, text in numbered.get(hand.line, ()):
            cell = hand.line._replace(cells=((upcard, ""),))
            said.append((hand._replace(line=cell), IndexLine(cell, text, "", "", cell.area)))
    found = [(index, line) for hand, line in said for index in _indices(hand, line, inquiry)]
    plays = _without_repeats([(index, line.area) for index, line in found], inquiry)
    unnamed = [index for index, line in found if not line.action]
    for action in dict.fromkeys(index.action for index in unnamed):
        names = places_text((index.row, index.upcard) for index in unnamed if index.action is action)
        inquiry.note(f"No play is named for {names}: took it to be {action.name.lower()}, from the index up.")
    _note_signs(plays, inquiry)
    return IndexSet(plays, _insurance([line for line in lines if not line.hand], inquiry))


def _name(index: Index) -> str:
    return places_text([(index.row, index.upcard)])


def _threshold(line: IndexLine, inquiry: Inquiry) -> Threshold | None:
    text = settled_sign(line.at, line.area, inquiry)
    if text is None:
        return None
    threshold = parse_threshold(text)
    if threshold is None or abs(threshold.number) >= MAX_COUNT:  # 99 stands for never
        inquiry.unread[line.area] = line.at
        return None
    if threshold.number % 1:
        inquiry.note("Counts are whole numbers, so an index with a fraction starts at the next one up.")
    return threshold


def _indices(hand: SheetHand, line: IndexLine, inquiry: Inquiry) -> Iterator[Index]:
    threshold, row = _threshold(line, inquiry), hand.row._replace(cards=2)
    if threshold is None:
        return
    if line.at == "0-":
        inquiry.note("Read '0-' as any count below 0.")
        threshold = threshold._replace(strict=True)
    letters = [text not in BLANKS and (meaning(text) or "?")[0] for text in (line.action, line.below)]
    if any(letter and letter not in "HSDR" + "P" * (row.kind == PAIR) for letter in letters):
        inquiry.unread[line.area] = " ".join(filter(None, (hand.line.label, line.action, line.at, line.below)))
        return
    action, other = (Action(letter) if letter else None for letter in letters)
    if hand.option and not action:
        action = Action(hand.option)
    if not threshold.reach and action is Action.HIT:
        count = f"{threshold.number:g}"
        problem = f"{line.area}: {hand_name(row)} hits at {count}, but hitting usually gains as the count falls. When?"
        side = inquiry.ask("hit", problem, _SIDES, [line.area])
        if side is None:
            return
        threshold = threshold._replace(reach=UP if side == "above" else DOWN, strict=side == "below")
    if threshold.reach == DOWN and line.action:
        action, other = other, action
    for upcard, _ in hand.line.cells:
        above = action or _usual_action(row, upcard, other)
        below = other if other and other != above else _below(row, upcard, above)
        yield Index(row, upcard, above, first_count(threshold), below)


def _usual_action(row: Row, upcard: int, below: Action | None) -> Action:
    """The play that a higher count favours."""
    if row.kind == PAIR and row.number != 5:
        action = Action.SPLIT
    elif row.kind == HARD:
        action = Action.STAY if row.number >= 12 else Action.DOUBLE
    else:
        action = Action.STAY if row.number >= 18 and upcard in (9, 10, 1) else Action.DOUBLE
    if action is not below:
        return action
    return Action.HIT if action is Action.STAY else Action.STAY


def _below(row: Row, upcard: int, above: Action) -> Action:
    if row == Row(PAIR, 8) and above not in (Action.SPLIT, Action.DOUBLE):
        return Action.SPLIT
    return {Action.HIT: Action.STAY, Action.STAY: Action.HIT}.get(above) or Action(usual_play(row, upcard))


def _without_repeats(found: list[tuple[Index, Area]], inquiry: Inquiry) -> tuple[Index, ...]:
    """A hand may have an index for each option, and may even change its play back and forth."""
    firsts: dict[Index, Area] = {}
    versions: dict[tuple[Row, int, Action], list[Index]] = {}
    for index, where in found:
        if index not in firsts:
            versions.setdefault((index.row, index.upcard, index.option), []).append(index)
        if firsts.setdefault(index, where) != where:
            inquiry.note(f"The index for {_name(index)} is listed twice, alike: kept one.")
    dropped: set[Index] = set()
    for (row, upcard, option), indices in versions.items():
        first, last = indices[0], indices[-1]
        if first != last and all(index.action is first.action for index in indices):
            counts = format_count(first.threshold), format_count(last.threshold)
            problem = (
                f"{firsts[first]}: {_name(first)} has the index {counts[0]} here, and {counts[1]} at {firsts[last]}."
            )
            options = {"first": f"Keep {counts[0]}", "last": f"Keep {counts[1]}"}
            answer = inquiry.ask(
                f"{row}v{upcard_letter(upcard)}{option}", problem, options, map(firsts.__getitem__, indices)
            )
            dropped |= set(indices) - {{"first": first, "last": last, None: None}[answer]}
    return tuple(index for index in firsts if index not in dropped)


def _note_signs(plays: tuple[Index, ...], inquiry: Inquiry) -> None:
    flipped = {index._replace(threshold=-index.threshold) for index in PUBLISHED.plays if abs(index.threshold) > 1}
    for index in (index for index in plays if index in flipped):
        ours, theirs = format_count(index.threshold), format_count(-index.threshold)
        inquiry.note(f"Kept {ours} for {_name(index)}, but check its sign: the published Hi-Lo index is {theirs}.")


def _insurance(lines: list[IndexLine], inquiry: Inquiry) -> int | None:
    counts = {first_count(threshold): line.area for line in lines if (threshold := _threshold(line, inquiry))}
    if not counts:
        inquiry.note("There is no index for insurance, so these indices never insure.")
    if len(counts) < 2:
        return next(iter(counts), None)
    problem = f"Insurance has different indices at {listed(counts.values())}."
    answer = inquiry.ask(
        "insurance", problem, {str(at): f"From {format_count(at)}" for at in counts} | LEAVE_OUT, counts.values()
    )
    return int(answer) if answer and answer not in LEAVE_OUT else None
