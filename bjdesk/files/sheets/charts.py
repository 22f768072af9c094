"""Putting lines together into one chart: codes, repeats, sections that lie over others, and what is left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.files.sheets.codes import BLANKS, IF_DAS, NO, YES, meaning, with_fallback
from bjdesk.files.sheets.gaps import LEFT_TO_BASIC, completed
from bjdesk.files.sheets.grids import GridLine
from bjdesk.files.sheets.hands import SheetHand
from bjdesk.files.sheets.results import Inquiry
from bjdesk.files.sheets.wording import hands_text, listed, places_text, quoted, upcard_letter
from bjdesk.strategy.chart import CELL_MEANINGS, PAIR, Grid, Place, Row

_MAX_STRANGE_CODES = 12
_FEW_ROWS = 3
_UNSETTLED = "?"
_ANSWERS = {"yes": YES, "no": NO}
_BARE = {"D": "Double", "R": "Surrender", YES: "Yes", NO: "No", IF_DAS: "Split if doubling after it is allowed"}


class _Entry(NamedTuple):
    hand: SheetHand
    upcard: int
    text: str
    code: str = ""

    @property
    def place(self) -> Place:
        return self.hand.row, self.upcard

    def __str__(self) -> str:
        return places_text([self.place])


def read_chart(
    hands: list[SheetHand], legend: Mapping[str, str], numbered: Iterable[GridLine], inquiry: Inquiry
) -> tuple[Grid, dict[Place, str]]:
    """The chart, and the cells that wait for an answer. One with `numbered` lines is not meant to be whole."""
    playing = {hand.line.block for hand in hands if any(text not in BLANKS for _, text in hand.line.cells)}
    if not playing:
        return (), {}
    if partial := any(line.block in playing for line in numbered):
        inquiry.note("Cells with an index in them, and any that are missing, are left to basic strategy.")
    hands = [hand for hand in hands if hand.line.block in playing]
    entries = [_Entry(hand, upcard, text) for hand in _checked(hands, inquiry) for upcard, text in hand.line.cells]
    entries = _decoded([entry for entry in entries if entry.text not in BLANKS], legend, inquiry)
    entries = list(_fitted(_with_options(entries, inquiry), inquiry))
    options = [entry for entry in entries if entry.hand.option and entry.code[0] in (YES, entry.hand.option)]
    plain = _with_fallbacks([entry for entry in entries if not entry.hand.option], inquiry)
    beside_options = [entry for entry in entries if entry.hand.option and entry.code[0] not in (YES, NO, "D", "R")]
    cells = {entry.place: entry.code for entry in beside_options} | _agreed(plain, inquiry)
    for entry in sorted(options, key=lambda entry: entry.hand.option):  # a surrender lies over a double
        beneath = cells.get(entry.place, "")
        if beneath != _UNSETTLED:
            cells[entry.place] = _over(entry, beneath)
            if not beneath and len(entry.code) == 1:
                inquiry.note("Where a double or a surrender is not allowed and no play is given, took the usual one.")
    for hand in _splits_only(hands, entries):
        cells = {(hand.row, upcard): NO for upcard, _ in hand.line.cells} | cells
    unsettled = {entry.place: entry.text for entry in entries if cells.get(entry.place) == _UNSETTLED}
    grid, lacking = completed(cells | dict.fromkeys(unsettled, ""), hands, inquiry, partial=partial)
    return grid, unsettled | dict.fromkeys(lacking, "")


def _checked(hands: list[SheetHand], inquiry: Inquiry) -> list[SheetHand]:
    """Of several whole charts, the one that the person chooses."""
    if long := [hand.line for hand in hands if hand.line.extra]:
        labels = listed(line.label for line in long)
        problem = f"{long[0].area}: {labels} has more plays than there are dealer's cards."
        inquiry.ask("extra", problem, {"skip": "Leave out the last play"}, (line.area for line in long))
    pages: dict[str, dict[Row, object]] = defaultdict(dict)
    for hand in hands:
        pages[hand.line.area.page][hand.row] = hand.line.cells
    whole = [page for page, rows in pages.items() if len({row.kind for row in rows}) == 3]
    if all(pages[page] == pages[whole[0]] for page in whole):
        return hands
    options = {str(number): page for number, page in enumerate(whole, 1)}
    chosen = options[inquiry.ask("chart", f"There are {len(whole)} different charts.", options) or "1"]
    return [hand for hand in hands if hand.line.area.page == chosen or hand.line.area.page not in whole]


def _decoded(entries: list[_Entry], legend: Mapping[str, str], inquiry: Inquiry) -> list[_Entry]:
    uses: dict[str, list[_Entry]] = defaultdict(list)
    for entry in entries:
        uses[entry.text.lower()].append(entry)
    codes = {text: meaning(found[0].text) for text, found in uses.items()}
    if set(uses) & {"st", "std"} and "s" in uses and all(entry.hand.row.kind == PAIR for entry in uses["s"]):
        codes["s"] = None  # it may be short for split
    digits = {text for text in uses if text.isdigit()}
    if digits == {"0", "1"} and not any(_is_total(entry) for text in digits for entry in uses[text]):
        codes |= {"1": YES, "0": NO}
        inquiry.note("Read 1 as yes and 0 as no.")
    for text in (text for text in uses if legend.get(text, codes[text]) != codes[text]):
        codes[text] = legend[text]
        inquiry.note(f"Read {quoted(uses[text][0].text)} as {legend[text]}, by the legend.")
    if starred := [entry for entry in entries if codes[entry.text.lower()] and entry.text[-1] in "*†‡"]:
        inquiry.note(f"Passed over the footnote on {places_text(entry.place for entry in starred)}.")
    strange = [text for text, code in codes.items() if code is None]
    if len(strange) > _MAX_STRANGE_CODES:
        first = uses[strange[0]][0]
        raise InputError(
            f"{first.hand.line.area}: {quoted(first.text)} is not a play, nor are {len(strange) - 1} other kinds of "
            "cell. A chart holds plays such as H, S, Dh, P and Rh"
        )
    for text, code in codes.items():
        first, areas = uses[text][0], {entry.hand.line.area._replace(code=text): None for entry in uses[text]}
        options = _plays(uses[text]) | ({} if any(map(_is_total, uses[text])) else {"yes": "Yes", "no": "No"})
        if code is None:
            few, rows = len(uses[text]) <= _FEW_ROWS, (entry.hand.row for entry in uses[text])
            places = places_text(entry.place for entry in uses[text]) if few else hands_text(rows)
            problem = f"{first.hand.line.named}: what play is {quoted(first.text)}? It is given for {places}."
            answer = inquiry.ask(first.text, problem, options, areas) or _UNSETTLED
        else:
            clear = {YES: "yes", NO: "no"}.get(code, code)
            options = {clear: _BARE.get(code, CELL_MEANINGS.get(code, ""))} | options
            answer = inquiry.offer(first.text, f"The code {quoted(first.text)} means", options, areas, clear)
        codes[text] = _ANSWERS.get(answer, answer)
    return [entry._replace(code=codes[entry.text.lower()] or _UNSETTLED) for entry in entries]


def _is_total(entry: _Entry) -> bool:
    """Its cell must name a play, where one for a pair or an option may say yes or no."""
    return entry.hand.row.kind != PAIR and not entry.hand.option


def _plays(entries: list[_Entry]) -> dict[str, str]:
    pairs = all(entry.hand.row.kind == PAIR for entry in entries)
    return {cell: words for cell, words in CELL_MEANINGS.items() if pairs or "P" not in cell.upper()}


def _with_options(entries: list[_Entry], inquiry: Inquiry) -> Iterator[_Entry]:
    """A line of nothing but surrenders, or of yes and no for a total, lies over the hand's own line."""
    codes: dict[SheetHand, list[str]] = defaultdict(list)
    for entry in entries:
        codes[entry.hand].append(entry.code)
    for entry in entries:
        line, row, option = entry.hand
        found = set(codes[entry.hand])
        if not option and found <= {"R", NO} and len(codes[entry.hand]) - codes[entry.hand].count(NO) < len(line.cells):
            option = "R" if "R" in found or row.kind != PAIR else ""
        elif not option and row.kind != PAIR and YES in found and found <= {YES, NO}:
            problem = f"{line.area}: {quoted(line.label)} says yes or no, and no title says to what."
            option = (inquiry.ask("yes", problem, {"R": "Surrender", "D": "Double"}, [line.area])) or ""
            entry = entry if option else entry._replace(code=_UNSETTLED)
        yield entry._replace(hand=entry.hand._replace(option=option))


def _fitted(entries: Iterator[_Entry], inquiry: Inquiry) -> Iterator[_Entry]:
    """Only a pair can split."""
    for entry in entries:
        line, row, option = entry.hand
        answers = entry.code in (YES, NO) and option
        if row.kind != PAIR and not answers and ("P" in entry.code.upper() or entry.code in (YES, NO, IF_DAS)):
            problem = f"{line.named}: {entry} says {quoted(entry.text)}, which only a pair can do."
            answer = inquiry.ask(
                f"{row}v{upcard_letter(entry.upcard)}",
                problem,
                _plays([entry]) | LEFT_TO_BASIC,
                [line.area._replace(code=entry.text.lower())],
            )
            if answer in LEFT_TO_BASIC:
                yield entry._replace(hand=entry.hand._replace(option=""), code=answer)
                continue
            entry = entry._replace(code=answer or _UNSETTLED)
        # A chart whose title merely mentions surrender keeps its doubles, and a cell in doubt shows as one.
        plain = option and entry.code[0] in ("D", "R", _UNSETTLED) and entry.code[0] != option
        yield entry._replace(hand=entry.hand._replace(option="")) if plain else entry


def _with_fallbacks(entries: list[_Entry], inquiry: Inquiry) -> list[_Entry]:
    """Beside a Ds, a bare D can only be Dh. Otherwise the hand decides."""
    spelt_out = any(entry.code == "Ds" for entry in entries)
    filled: dict[tuple[str, str], list[Row]] = defaultdict(list)
    settled = []
    for entry in entries:
        if entry.code in ("D", "R"):
            code = "Dh" if entry.code == "D" and spelt_out else with_fallback(entry.code, *entry.place)
            filled[entry.text, code].append(entry.hand.row)
            entry = entry._replace(code=code)
        settled.append(entry._replace(code="P") if entry.code == YES else entry)
    for (text, code), rows in filled.items():
        inquiry.note(f"Read {quoted(text)} as {code} ({CELL_MEANINGS[code].lower()}) for {hands_text(rows)}.")
    return settled


def _agreed(entries: list[_Entry], inquiry: Inquiry) -> dict[Place, str]:
    said: dict[Place, list[_Entry]] = defaultdict(list)
    for entry in entries:
        said[entry.place].append(entry)
    clashes: dict[Row, list[Place]] = defaultdict(list)
    for place, found in said.items():
        if any(entry.code not in (NO, found[0].code) for entry in found):
            found[:] = [entry for entry in found if entry.code != NO or any("P" in e.code for e in found)]
        if len({entry.code for entry in found} - {_UNSETTLED}) > 1:
            clashes[place[0]].append(place)
    cells = {place: found[0].code for place, found in said.items()}
    if again := {row for (row, _), found in said.items() if found[0].hand.line != found[-1].hand.line} - set(clashes):
        inquiry.note(f"Passed over a second row for {hands_text(again)}, which repeats the first.")
    groups = {str(row): places for row, places in clashes.items()}
    if len(groups) > _FEW_ROWS:
        groups = {"repeats": [place for places in groups.values() for place in places]}
    for key, places in groups.items():
        first = said[places[0]][0]
        last = next(entry for entry in reversed(said[places[0]]) if entry.code != first.code)
        there = "in another column" if last.hand.line == first.hand.line else f"at {last.hand.line.area}"
        problem = f"{first.hand.line.named}: {first} is {quoted(first.text)} here, and {quoted(last.text)} {there}."
        rows = hands_text(row for row, _ in places)
        problem += f" {len(places)} cells of {rows} are contradicted." if places[1:] else " They contradict each other."
        answer = inquiry.ask(
            key,
            problem,
            {"first": "Keep the first", "last": "Keep the last"},
            {entry.hand.line.area for place in places for entry in said[place]},
        )
        for place in places:
            other = next(entry.code for entry in reversed(said[place]) if entry.code != cells[place])
            cells[place] = {"first": cells[place], "last": other, None: _UNSETTLED}[answer]
    return cells


def _over(entry: _Entry, beneath: str) -> str:
    """Where the option is not allowed, the hand plays as its own line says."""
    option = entry.hand.option
    if len(entry.code) == 2:
        return entry.code
    if beneath in ("", NO, *LEFT_TO_BASIC):
        return with_fallback(option, *entry.place)
    if beneath[0] in ("P", YES):
        return "Rp" if option == "R" else beneath
    return option + beneath[-1].lower()


def _splits_only(hands: list[SheetHand], entries: list[_Entry]) -> list[SheetHand]:
    """In a grid of pairs that marks only the splits, an empty cell is a no."""
    pairs = [entry for entry in entries if entry.hand.row.kind == PAIR and not entry.hand.option]
    playing = {entry.hand.line.block for entry in pairs if entry.code[0] in ("H", "S", "D", NO)}
    return [hand for hand in hands if hand.row.kind == PAIR and not hand.option and hand.line.block not in playing]
