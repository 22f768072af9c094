"""What each column of a list holds: its heading says so, or else the person does."""

import functools
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from bjdesk.files.sheets.codes import BLANKS, meaning
from bjdesk.files.sheets.labels import parse_label, parse_upcard_list
from bjdesk.files.sheets.numbers import are_values, parse_threshold
from bjdesk.files.sheets.pages import Page
from bjdesk.files.sheets.results import Inquiry
from bjdesk.files.sheets.sentences import matchup
from bjdesk.files.sheets.wording import column_letters, listed, quoted

ROLES = {
    "hand": "The hand",
    "up": "The dealer's card",
    "situation": "The hand and the dealer's card",
    "action": "The play",
    "index": "The index",
    "below": "The play below the index",
    "reach": "The side of the index, such as < or ≥",
    "kind": "Hard, soft or pair",
    "soft": "Whether the hand is soft",
    "pair": "Whether it is a pair",
    "soft-total": "A soft hand",
    "pair-card": "A pair",
    "skip": "Nothing to read",
}

# The first that fits a heading names its column.
_HEADINGS = (
    ("kind", r"((hand|player|total) )*(type|kind|category|section|class|group|table)( of hand)?|hard (or )?soft.*"),
    ("pair-card", r"(pair|split) (card|rank|value|of)"),
    ("up", r"(dealer|up ?card)( \w+)? rank"),
    ("skip", r".*\b(gain|value of|ev|rank|order|notes?|comments?|source|frequency|priority)\b.*|no|nr|id|n"),
    ("situation", r".*(hand|player).* (vs?|versus|against) .*|situation|matchup|scenario"),
    ("soft", r"(player )?(is |has )?(soft|usable ace|ace)( hands?| totals?| value)?"),
    ("pair", r"(is |can |has )(pair|split)|(player )?pairs?( hands?| totals?)?"),
    ("index", r"(stand|stay|hit|double|split|surrender) (at|if|when|from|below|above)\b.*|\w+ (index|count)"),
    ("below", r"((action|play|decision) )?(if )?(below|under|otherwise|else)\b.*|(basic|normal|default)\b.*|bs"),
    ("action", r"((\w+ )?(action|move|play|decision|strategy|recommend\w+|choice|deviat\w+)|do|(at or )?above)\b.*"),
    ("reach", r"direction|condition|comparison|operator|op|when"),
    ("index", r".*\b(index|indices|tc|rc|count|threshold)\b.*|min(imum)?|max(imum)?|from|to|(low|upp)er( \w+)?"),
    ("up", r".*\b(dealer|up|upcard|vs|against)\b.*"),
    ("hand", r".*\b(hand|player|total|you|cards)\b.*|hard( \w+)?"),
)
_SIDES = (
    ("<=", r"<=|≤|or (below|less|lower)|\b(max|maximum|upper|high|to|until|end)\b"),
    (">=", r">=|≥|above|or (more|higher)|\b(min|minimum|lower|low|from|start)\b"),
    ("<", r"<|below|under"),
    (">", r">"),
)
_FITS: dict[str, Callable[[str], object]] = {
    "hand": parse_label,
    "up": parse_upcard_list,
    "situation": matchup,
    "action": meaning,
    "index": parse_threshold,
}
_RIVALS = {
    "index": "{page}: columns {columns} each hold indices. Which is to be read?",
    "action": "{page}: columns {columns} each hold plays. Which is to be read?",
}
_RULES = re.compile(r"[hs]17|\w[ _-]?decks?|\dd\b", re.IGNORECASE)
_KIND = re.compile(r"(hard|soft|pairs?|splits?)([ _][a-z]+)?", re.IGNORECASE)
_LONGEST_HEADING = 120
_LONGEST_INDEX_LIST = 100  # lines; a longer list with a play on each is a chart


class Column(NamedTuple):
    number: int
    heading: str
    texts: list[str]  # those that are filled

    def fits(self, role: str) -> bool:
        return 2 * sum(bool(_FITS[role](text)) for text in self.texts) > len(self.texts)

    @property
    def side(self) -> str:
        """The side of the index on which the play is made, where the heading says."""
        words = _words(self.heading).replace("high low", "")
        return next((sign for sign, pattern in _SIDES if re.search(pattern, words)), "")

    @property
    def action(self) -> str:
        """`Hit below` names the play."""
        first = _words(self.heading).partition(" ")[0]
        return first if len(first) > 2 and meaning(first) else ""

    @property
    def counts_lines(self) -> bool:
        return any(self.texts == [str(n + first) for n in range(len(self.texts))] for first in (0, 1))


def _words(heading: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", heading[:_LONGEST_HEADING]).lower()


@functools.lru_cache(maxsize=4096)
def role_of(heading: str) -> str:
    """Empty for a heading that says nothing known."""
    words = " ".join(re.findall(r"[a-z]+", _words(heading)))
    return next((role for role, pattern in _HEADINGS if re.fullmatch(pattern, words)), "skip" * (heading == "#"))


def heads_a_list(headings: Mapping[int, str]) -> bool:
    roles = {role_of(text) for text in headings.values() if not parse_label(text)}
    if {"hand", "up"} <= roles:
        return len(set(headings.values())) > 2
    if "situation" in roles:
        return len(set(headings.values())) > 1
    return "up" not in roles and "index" in roles and bool(roles & {"hand", "action"})


def settle_columns(page: Page, lines: range, columns: list[Column], inquiry: Inquiry) -> dict[str, list[Column]]:
    """The columns of each role. Empty while a question about them is open."""
    headed = heads_a_list({column.number: column.heading for column in columns})
    clear = _by_heading(columns) if headed else _by_order(columns)
    roles: dict[str, list[Column]] = defaultdict(list)
    for column, role in zip(columns, clear, strict=True):
        key, area = f"column-{page.address(lines.start, column.number)}", page.area(lines, column.number)
        name = f"column {column_letters(column.number)}" + f" ({quoted(column.heading)})" * bool(column.heading)
        if role:
            answer: str | None = inquiry.offer(key, f"The cells of {name} hold", ROLES, [area], role)
        else:
            problem = f"{page.name}: what does {name} hold? It begins with {listed(column.texts[:3])}."
            answer = inquiry.ask(key, problem, ROLES, [area], hides_rows=True)
        roles[answer or ""].append(column)
        if answer == "skip" and column.texts:
            inquiry.note(f"{page.name}: passed over {name}.", [area])
    for role in "index", "action":
        if len(roles[role]) > 1 and not are_limits(roles[role]):
            roles[role] = _chosen(role, roles[role], page, lines, inquiry)
            if not roles[role]:
                return {}
    return {} if roles[""] else {role: found for role, found in roles.items() if found and role != "skip"}


def _chosen(role: str, rivals: list[Column], page: Page, lines: range, inquiry: Inquiry) -> list[Column]:
    """Of several columns of indices or of plays, those that the person wants."""
    letters = {column_letters(column.number): column for column in rivals}
    options = {letter: column.heading or f"Column {letter}" for letter, column in letters.items()}
    problem = _RIVALS[role].format(page=page.name, columns=listed(letters))
    if role == "index" and all(column.action for column in rivals):
        options["all"] = "All of them"
    areas = {letter: page.area(lines, column.number) for letter, column in letters.items()}
    key = f"{role}-{page.address(lines.start, rivals[0].number)}"
    answer = inquiry.ask(key, problem, options, areas.values(), hides_rows=True)
    inquiry.passed_over += [area for letter, area in areas.items() if answer not in ("all", letter)]
    return [column for letter, column in letters.items() if answer in ("all", letter)]


def are_limits(columns: list[Column]) -> bool:
    """The lowest and the highest count at which a line's play is made."""
    return sorted(column.side[:1] for column in columns) == ["<", ">"] and not any(one.action for one in columns)


def _by_heading(columns: list[Column]) -> list[str]:
    """A column with an unknown heading is passed over, unless it may hold indices or plays: that is left empty."""
    headings = [role_of(column.heading) for column in columns]
    roles = [_role(column, headings) for column in columns]
    longest = max(len(column.texts) for column in columns)
    hands = [len(column.texts) for column, role in zip(columns, roles, strict=True) if role == "hand"]
    is_chart = "action" in roles and longest > _LONGEST_INDEX_LIST

    def may_matter(column: Column) -> bool:
        if column.fits("action"):
            return not {"action", "index"} & set(roles)
        is_numbers = column.fits("index") and not are_values(column.texts) and not column.counts_lines
        is_rival = any(text[0] in "+-" for text in column.texts) or bool(_RULES.search(column.heading))
        fills_gaps = longest - len(column.texts) in hands
        return is_numbers and (is_rival or fills_gaps or not ("index" in roles or is_chart))

    return [role or ("" if may_matter(column) else "skip") for role, column in zip(roles, columns, strict=True)]


def _role(column: Column, headings: list[str]) -> str:
    """The cells have a say only where the heading is unknown, or where they cannot be what it names."""
    texts, role = column.texts, role_of(column.heading)
    in_words = all(map(_KIND.fullmatch, texts)) and not all(map(meaning, texts))
    in_letters = not role and "action" in headings and {text.upper() for text in texts} == {"H", "S", "P"}
    if in_words or in_letters:
        return "kind"
    holds_counts = column.fits("index") and not any(map(meaning, texts))
    if role in ("action", "below") and holds_counts and (column.side or "index" not in headings):
        return "index"
    if "up" not in headings and role in ("hand", "action", "") and column.fits("situation"):
        return "situation"
    if role in ("soft", "pair") and any(text not in ("1", "T", "t") and parse_label(text) for text in texts):
        return "soft-total" if role == "soft" else "pair-card"
    is_namesake = role in _FITS and headings.count(role) > 1 and not column.side
    if (is_namesake and not any(map(_FITS[role], texts))) or (role == "index" and _only_counts(column)):
        return "skip"
    return role


def _only_counts(column: Column) -> bool:
    """Programs call their line numbers the index, and a tally of hands the count."""
    numbers_lines = column.counts_lines and len(column.texts) > _LONGEST_INDEX_LIST
    return numbers_lines or (column.heading.lower() == "count" and are_values(column.texts))


def _by_order(columns: list[Column]) -> list[str]:
    """With no headings that are known, only a hand, the dealer's card, and then a play, an index or both is clear."""
    roles = ["hand", "up", *("action" if column.fits("action") else "index" for column in columns[2:])]
    misplaced = any(role_of(column.heading) == "up" for column in (columns[0], *columns[2:]))
    if misplaced or len(set(roles)) < len(roles) or not all(map(Column.fits, columns, roles)):
        return [""] * len(columns)
    if "index" in roles and are_values(columns[roles.index("index")].texts):
        roles[roles.index("index")] = "skip"
    return roles


def columns_of(page: Page, lines: list[int], headings: Mapping[int, str]) -> list[Column]:
    return [
        Column(number, heading, [text for line in lines if (text := page.at(line, number)) not in BLANKS])
        for number, heading in headings.items()
    ]
