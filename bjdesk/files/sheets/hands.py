"""Which hands each line is about: by its label, its section, or the evidence of the lines around it."""

import itertools
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bjdesk.files.sheets.codes import meaning
from bjdesk.files.sheets.grids import GridLine
from bjdesk.files.sheets.labels import HIGH_ACE, HandLabel, Section, parse_label
from bjdesk.files.sheets.layouts import column_order, labelled, reordered
from bjdesk.files.sheets.results import Inquiry
from bjdesk.files.sheets.wording import hand_name, hands_text, quoted
from bjdesk.strategy.chart import HARD, PAIR, SOFT, STANDARD_ROWS, Row

LEAVE_OUT = {"skip": "Leave it out"}

_KINDS = {"hard": HARD, "soft": SOFT, "pair": PAIR}
_KIND_NAMES = {HARD: "hard totals", SOFT: "soft hands", PAIR: "pairs"}
_SHORTEST_RUN = 5
_MAX_OPTIONAL = 9  # lines that a section on surrender or doubling has


class SheetHand(NamedTuple):
    line: GridLine
    row: Row
    option: str  # R or D, where its cells say only whether to surrender or to double


class _Named(NamedTuple):
    line: GridLine
    label: HandLabel


def hands_of(lines: list[GridLine], inquiry: Inquiry) -> list[SheetHand]:
    if insurance := {line for line in lines if line.label.lower().startswith(("insur", "even money"))}:
        inquiry.note("Passed over the row for insurance, which a chart does not hold.")
    lines = _without_stray_options(labelled([line for line in lines if line not in insurance], inquiry))
    named = [_Named(line, label) for line in lines if (label := parse_label(line.label))]
    named = _by_letter(_by_run(list(_by_section(named)), inquiry), inquiry)
    labels = dict(named)
    hands = []
    for line in lines:
        label = labels.get(line)
        rows = label.rows(label.kind or HARD) if label else ()
        if not rows and (label or not parse_label(line.label)):
            rows = _asked_for(line, inquiry)
        hands += [SheetHand(line, row, (label.option if label else "") or line.section.option) for row in rows]
    if impossible := {hand.row for hand in hands if hand.row < Row(HARD, 4)}:
        inquiry.note(f"Left out {hands_text(impossible)}, which no hand adds up to.")
    return _with_upcards([hand for hand in hands if hand.row not in impossible], inquiry)


def _without_stray_options(lines: list[GridLine]) -> list[GridLine]:
    """A title may mention surrender or doubling among the rules, above a whole chart."""
    playing = Counter((line.block, line.section) for line in lines if _is_whole_play(line))
    return [
        line._replace(section=Section(line.section.kind)) if playing[line.block, line.section] > _MAX_OPTIONAL else line
        for line in lines
    ]


def _is_whole_play(line: GridLine) -> bool:
    """Some people call pairs doubles, and then a yes is a split."""
    return bool(_codes([line]) & {"H", "S"}) or line.section == Section(option="D")


def _asked_for(line: GridLine, inquiry: Inquiry) -> tuple[Row, ...]:
    problem = f"{quoted(line.label)} is not a hand that a chart lists" if line.label else "these plays have no label"
    options = LEAVE_OUT | {str(row): f"It is {hand_name(row)}" for row in STANDARD_ROWS}
    if not line.cells:
        problem, options = f"{quoted(line.label)} is not a hand and a dealer's card", LEAVE_OUT
    answer = inquiry.ask(line.label or line.where, f"{line.where}: {problem}.", options, hides_rows=True)
    return (Row.parse(answer),) if answer and answer not in LEAVE_OUT else ()


def _by_section(named: list[_Named]) -> Iterator[_Named]:
    """A title holds only if every bare number under it fits, since a file's name may mention pairs by chance."""
    numbers: dict[object, set[int]] = {}
    for line, label in named:
        if label.kind not in _KIND_NAMES:
            numbers.setdefault((line.block, line.section), set()).update(label.numbers)
    for line, label in named:
        kind = line.section.kind
        if label.kind in _KIND_NAMES:
            unsplit_aces = (kind, label.kind, label.numbers) == (SOFT, PAIR, (HIGH_ACE,)) and not _splits([line])
            yield _Named(line, HandLabel(SOFT, (12,)) if unsplit_aces else label)
            continue
        under = numbers[line.block, line.section]
        small, large = max(under) <= HIGH_ACE, min(under) > HIGH_ACE
        if kind == PAIR and not small and not any(number % 2 for number in under):
            label = label._replace(kind=PAIR, numbers=tuple(number // 2 for number in label.numbers))
        elif kind == HARD or (kind and small) or (kind == SOFT and large):
            label = label._replace(kind=kind)
        yield _Named(line, label)


def _by_run(named: list[_Named], inquiry: Inquiry) -> list[_Named]:
    """With no titles, the numbers start again for soft totals and for pairs."""
    runs, kinds = list(_runs(named)), {label.kind for _, label in named}
    hard = {n for _, label in named if label.kind == HARD for n in label.numbers}
    hard |= {n for numbers in map(_numbers, runs) if min(numbers) < HIGH_ACE < max(numbers) for n in numbers}
    settled: dict[GridLine, str] = {}
    for run in (run for run in runs if len(run) >= _SHORTEST_RUN):
        numbers, lines = _numbers(run), [line for line, _ in run]
        could_be_soft = min(numbers) in (12, 13) or (min(numbers) == 2 and max(numbers) < HIGH_ACE)
        if max(numbers) <= HIGH_ACE and _splits(lines):
            kind, reason = PAIR, "some of them split"
        elif could_be_soft and SOFT not in kinds and len(numbers & hard) >= _SHORTEST_RUN - 1:
            kind, reason = SOFT, "the hard totals are elsewhere"
        else:
            continue
        inquiry.note(f"Read rows {lines[0].label} to {lines[-1].label} as {_KIND_NAMES[kind]}, since {reason}.")
        settled |= dict.fromkeys(lines, kind)
    return [_Named(line, label._replace(kind=settled.get(line, label.kind))) for line, label in named]


def _runs(named: list[_Named]) -> Iterator[list[_Named]]:
    """Bare numbers that rise or fall by one."""
    run: list[_Named] = []
    for one in (one for one in named if not one.label.kind):
        numbers = _numbers(run)
        if run and (one.line.block != run[0].line.block or not _continues(run[-1].label, one.label, numbers)):
            yield run
            run = []
        run.append(one)
    if run:
        yield run


def _continues(last: HandLabel, label: HandLabel, seen: set[int]) -> bool:
    touches = min(label.numbers) - 1 in last.numbers or max(label.numbers) + 1 in last.numbers
    return touches and seen.isdisjoint(label.numbers)


def _numbers(named: list[_Named]) -> set[int]:
    return {number for _, label in named for number in label.numbers}


def _splits(lines: list[GridLine]) -> bool:
    return any(code.startswith(("P", "Y")) for code in _codes(lines))


def _codes(lines: list[GridLine]) -> set[str]:
    return {meaning(text) or "" for line in lines for _, text in line.cells}


def _by_letter(named: list[_Named], inquiry: Inquiry) -> list[_Named]:
    """`s8` is soft in one file and a pair in another. Lines that stay in doubt are dropped."""
    kinds = {label.kind or HARD for _, label in named}
    settled: dict[str, str | None] = {kind: kind for kind in ("", *_KIND_NAMES)}
    for letter in sorted(kinds - set(_KIND_NAMES)):
        group = [one for one in named if one.label.kind == letter]
        kind, reason = _evidence(letter, group, kinds)
        labels = f"the rows {group[0].line.label} to {group[-1].line.label}" if group[1:] else group[0].line.label
        if kind and inquiry.given(letter) is None:
            inquiry.note(f"Read {labels} as {_KIND_NAMES[kind]}, since {reason}.")
        else:
            either = "soft hands or pairs" if letter == "s" else "hard totals, soft hands or pairs"
            problem = f"{group[0].line.where}: {labels} may be {either}."
            options = {word: _KIND_NAMES[kind].capitalize() for word, kind in _KINDS.items()}
            kind = _KINDS.get(inquiry.ask(letter, problem, options, hides_rows=True) or "")
        settled[letter] = kind
    return [_Named(line, label._replace(kind=to)) for line, label in named if (to := settled[label.kind]) is not None]


def _evidence(letter: str, group: list[_Named], kinds: set[str]) -> tuple[str | None, str]:
    numbers = _numbers(group)
    if max(numbers) <= HIGH_ACE and _splits([line for line, _ in group]):
        return PAIR, "some of them split"
    if min(numbers) < HIGH_ACE and max(numbers) > HIGH_ACE + 1:
        return HARD, f"only those run from {min(numbers)} to {max(numbers)}"
    if letter == "s" and (SOFT in kinds) != (PAIR in kinds):
        return (PAIR, "the soft hands have other labels") if SOFT in kinds else (SOFT, "the pairs have other labels")
    return None, ""


def _with_upcards(hands: list[SheetHand], inquiry: Inquiry) -> list[SheetHand]:
    ordered = []
    for headless, group in ((key, list(group)) for key, group in itertools.groupby(hands, _headless_page)):
        order = column_order([(hand.line, hand.row) for hand in group], inquiry) if headless else "2-A"
        ordered += [hand._replace(line=reordered(hand.line, order)) for hand in group] if order else []
    return ordered


def _headless_page(hand: SheetHand) -> str:
    return hand.line.page if hand.line.headless else ""
