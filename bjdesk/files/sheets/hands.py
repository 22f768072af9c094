"""Which hands each line is about: its label says so, or its section's title, or else the person does."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from bjdesk.files.sheets.codes import meaning
from bjdesk.files.sheets.grids import GridLine
from bjdesk.files.sheets.labels import HIGH_ACE, HandLabel, Section, parse_label
from bjdesk.files.sheets.layouts import labelled, with_upcards
from bjdesk.files.sheets.results import LEAVE_OUT, Inquiry
from bjdesk.files.sheets.wording import hand_name, listed, quoted
from bjdesk.strategy.chart import HARD, PAIR, SOFT, STANDARD_ROWS, Row

_KINDS = {"hard": HARD, "soft": SOFT, "pair": PAIR}
_BLOCKS = {"hard": "Hard totals", "soft": "Soft hands", "pair": "Pairs"} | LEAVE_OUT
_NO_HAND = re.compile(r"(hard|soft|[hs])?[ _-]?(0|2[2-9]|3[0-2])\+?|bust(ed)?|> ?21|over 21")
_FACE = re.compile(r"(?<![a-z])p?([jqk]{1,2}|a[jqk]|jack|queen|king)s?(?![a-z])")
_SHORTEST_RUN = 5
_MAX_OPTIONAL = 9  # lines that a section on surrender or doubling has

Labels = dict[GridLine, HandLabel]


class SheetHand(NamedTuple):
    line: GridLine
    row: Row
    option: str  # R or D, where its cells say only whether to surrender or to double


def hands_of(lines: list[GridLine], inquiry: Inquiry) -> list[SheetHand]:
    if insurance := {line for line in lines if line.label.lower().startswith(("insur", "even money"))}:
        inquiry.note("Passed over the row for insurance, which a chart does not hold.", (one.area for one in insurance))
    lines = labelled([line for line in lines if line not in insurance], inquiry)
    options, labels = _options(lines), _labels(lines)
    blocks = _blocks(labels)
    named = {label.kind for label in labels.values()} | {title for title, _ in blocks}
    spans = (_numbers(block) for title, block in blocks if title != SOFT)
    hard = {n for label in labels.values() if label.kind == HARD for n in label.numbers}
    hard |= {n for numbers in spans if min(numbers) < HIGH_ACE < max(numbers) for n in numbers}
    for title, block in blocks:
        labels |= _settled(block, _clear_kind(title, block, named, hard), inquiry)
    hands, impossible = [], []
    for line in lines:
        if label := labels.get(line):
            rows = label.rows(label.kind) if label.kind else ()
            impossible += [line] if label.kind and not rows else []
        else:
            rows = _asked_for(line, inquiry)
        hands += [SheetHand(line, row, (label.option if label else "") or options[line]) for row in rows]
    if impossible:
        names = listed(quoted(line.label) for line in impossible)
        inquiry.note(f"Passed over {names}: no such hand is ever played.", (line.area for line in impossible))
    ordered = with_upcards([(hand.line, hand.row) for hand in hands], inquiry)
    return _without_repeats([hand._replace(line=ordered.get(hand.line, hand.line)) for hand in hands], inquiry)


def _options(lines: list[GridLine]) -> dict[GridLine, str]:
    """A title may mention surrender among the rules, above a whole chart, and some people call pairs doubles."""
    whole = (line for line in lines if _codes([line]) & {"H", "S"} or line.section == Section(option="D"))
    playing = Counter((line.block, line.section) for line in whole if line.cells[1:] or line.block)
    return {line: line.section.option * (playing[line.block, line.section] <= _MAX_OPTIONAL) for line in lines}


def _labels(lines: list[GridLine]) -> Labels:
    """22 is a pair of twos among 33 and 44, and a total among 20 and 21."""
    texts = {(line.block, line.label) for line in lines}
    labels = {}
    for line in lines:
        label, beyond = parse_label(line.label), _NO_HAND.fullmatch(line.label.lower())
        among_totals = (line.block, "23") in texts or ((line.block, "20") in texts and (line.block, "33") not in texts)
        is_total = among_totals and (line.section.kind == PAIR or not _splits([line]))
        if beyond and line.cells and (not label or beyond[1] or is_total):
            label = HandLabel("", (22,)) if label and line.section.kind == PAIR else HandLabel(HARD, (0,))
        if label and (line.section.kind, label[:2]) == (SOFT, (PAIR, (HIGH_ACE,))) and not _splits([line]):
            label = HandLabel(SOFT, (12,))
        if label and line.cells:
            labels[line] = label
    return labels


def _blocks(labels: Labels) -> list[tuple[str, Labels]]:
    """Lines whose labels do not say hard, soft or pair, each block with the kind that its title names."""
    groups: dict[object, Labels] = defaultdict(dict)
    for line, label in labels.items():
        if label.kind not in _KINDS.values():
            groups[label.kind or (line.block, line.section)][line] = label
    blocks: list[tuple[str, Labels]] = []
    for group in groups.values():
        (first, label), *_ = group.items()
        is_list = not first.cells[2:]
        starts_again = len(group) - len({one.numbers for one in group.values()}) > 2
        if label.kind or is_list or (first.section.kind and not starts_again):
            blocks.append((first.section.kind, group))
            continue
        for line, label in group.items():  # no one title holds for them, so a block counts up or down by one
            if line is first or not _continues(blocks[-1][1], label):
                blocks.append(("", {}))
            blocks[-1][1][line] = label
    return blocks


def _continues(block: Labels, label: HandLabel) -> bool:
    last = next(reversed(block.values())).numbers
    touches = min(label.numbers) - 1 in last or max(label.numbers) + 1 in last
    return touches and _numbers(block).isdisjoint(label.numbers)


def _settled(block: Labels, clear: str | None, inquiry: Inquiry) -> Labels:
    """A line that is left out, or waits for an answer, has no kind."""
    (first, label), *_ = block.items()
    lines, numbers = list(block), _numbers(block)
    names = f"{first.label} to {lines[-1].label}" if lines[1:] else first.label
    areas = [line.area for line in lines]
    key = label.kind or f"rows-{first.block}-{first.area.lines.start + first.area.columns.start + 1}"
    if clear:
        answer: str | None = inquiry.offer(key, f"The hands {names} are", _BLOCKS, areas, clear)
        if answer == clear and _KINDS[clear] != first.section.kind and (clear != "hard" or label.kind):
            inquiry.note(f"Read the hands {names} as {_BLOCKS[clear].lower()}, the only kind that fits.")
    else:
        either = "soft hands or pairs" if label.kind == "s" else "hard totals, soft hands or pairs"
        answer = inquiry.ask(key, f"{first.area}: {names} may be {either}.", _BLOCKS, areas, hides_rows=True)
    if answer in LEAVE_OUT:
        inquiry.note(f"Left out the hands {names}.", areas)
    kind = _KINDS.get(answer or "", "")

    def number(written: int) -> int:
        """Pairs may go by their totals. Among soft totals, a small number is not the card beside the ace."""
        if kind == PAIR and max(numbers) > HIGH_ACE and not any(n % 2 for n in numbers):
            return written // 2
        return 0 if kind == SOFT and written <= HIGH_ACE < max(numbers) and lines[1:] else written

    return {line: one._replace(kind=kind, numbers=tuple(map(number, one.numbers))) for line, one in block.items()}


def _clear_kind(title: str, block: Labels, named: set[str], hard: set[int]) -> str | None:
    """Given the kinds that labels and titles name, and the hard totals, in all the files."""
    (first, label), *_ = block.items()
    numbers = _numbers(block)
    small, large = max(numbers) <= HIGH_ACE, min(numbers) > HIGH_ACE
    if title == HARD:
        return "hard"
    if title == SOFT and (small or large or hard):  # a file's name may mention soft 17 or pairs by chance
        return "soft"
    if title == PAIR and (small or not any(n % 2 for n in numbers)):
        return "pair"
    if small and _splits(list(block)) and (label.kind or len(block) >= _SHORTEST_RUN):
        return "pair"
    if label.kind == "s" and (SOFT in named) != (PAIR in named):
        return "pair" if SOFT in named else "soft"
    if label.kind:
        return "hard" if min(numbers) < HIGH_ACE and max(numbers) > HIGH_ACE + 1 else None
    may_be_soft = min(numbers) in (12, 13) or (min(numbers) <= 2 and max(numbers) < HIGH_ACE)
    repeats_hard = len(block) >= _SHORTEST_RUN and first.cells[2:] and numbers & hard
    return "soft" if may_be_soft and repeats_hard and SOFT not in named else "hard"


def _asked_for(line: GridLine, inquiry: Inquiry) -> tuple[Row, ...]:
    problem = f"{quoted(line.label)} is not a hand that a chart lists" if line.label else "these plays have no label"
    options = LEAVE_OUT | {str(row): f"It is {hand_name(row)}" for row in STANDARD_ROWS}
    if not line.cells:
        problem, options = f"{quoted(line.label)} is not a hand and a dealer's card", LEAVE_OUT
    key = line.label or str(line.area)
    answer = inquiry.ask(key, f"{line.area}: {problem}.", options, [line.area], hides_rows=True)
    inquiry.passed_over += [line.area] if answer in LEAVE_OUT else []
    return (Row.parse(answer),) if answer and answer not in LEAVE_OUT else ()


def _without_repeats(hands: list[SheetHand], inquiry: Inquiry) -> list[SheetHand]:
    """Every card that counts ten plays alike, so J,J beside 10,10 adds nothing."""
    faces = {hand.line for hand in hands if _FACE.search(hand.line.label.lower())}
    plain = {(hand.row, hand.option, up) for hand in hands if hand.line not in faces for up, _ in hand.line.cells}
    repeats = [
        hand.line
        for hand in hands
        if hand.line in faces and all((hand.row, hand.option, up) in plain for up, _ in hand.line.cells)
    ]
    if repeats:
        names = listed(quoted(line.label) for line in repeats)
        inquiry.note(f"Passed over {names}: the row with a 10 holds for faces too.", (line.area for line in repeats))
    dropped = set(repeats)
    return [hand for hand in hands if hand.line not in dropped]


def _numbers(block: Labels) -> set[int]:
    return {number for label in block.values() for number in label.numbers}


def _splits(lines: list[GridLine]) -> bool:
    return any(code.startswith(("P", "Y")) for code in _codes(lines))


def _codes(lines: list[GridLine]) -> set[str]:
    return {meaning(text) or "" for line in lines for _, text in line.cells}
