"""What a cell says to do, in letters, in words, or by the file's own legend."""

import functools
import itertools
import re
from collections.abc import Iterable, Sequence

from bjdesk.strategy.chart import CELLS, HARD, PAIR, SOFT, Row, total_row

# Beside CELLS, a cell can mean a bare D or R, or answer the question that its section asks.
YES, NO, IF_DAS = "Y", "N", "Y/N"
BLANKS = ("", "-", "--", ".", "·", "n/a", "N/A", "#N/A", "NA", "NaN", "nan", "NULL", "null", "None")

_PRECEDENCE = "RPDHS"
_WORDS = {
    word: letter
    for letter, words in {
        "H": "hit hits draw",
        "S": "stand stands stay stick st std",
        "D": "double doubles doubledown doubling dbl db dd dbd",
        "P": "split splits sp spl",
        "R": "surrender surr sur su sr",
    }.items()
    for word in words.split()
}
_STEMS = {"D": ("dd",), "P": ("sp",), "R": ("u", "su", "sr")}  # other ways to begin a code of two plays
_CODES = {
    **{cell.lower(): cell for cell in (*CELLS, "D", "R")},
    **{stem + cell[1]: cell for cell in CELLS if cell[1:] for stem in _STEMS[cell[0]]},
    **dict.fromkeys(("usp", "rsp"), "Rp"),
    **dict.fromkeys(("y", "yes", "true", "✓", "✔"), YES),
    **dict.fromkeys(("n", "no", "false"), NO),
    **dict.fromkeys(("y/n", "n/y", "yn", "yes/no"), IF_DAS),
}
_FILLER = re.compile(r"down|or|else|otherwise|if|not|allowed|possible|permitted|available|offered|then|only|is|always")
_DAS = re.compile(r"\bdas\b|doubl\w* (down )?after (a )?split\w*")
_REFUSAL = re.compile(r"(don't|dont|do not|never|no) (split|surrender|double)\b.*")
_ENTRY = re.compile(r"(?:^|[,;|:.] ?| )([^\s=:,;|]{1,4}) ?(?:=|: | - )")
_ASIDE = re.compile(r"[.;,](?! ?(?:otherwise|else|or|if|then|but|hit|stand|stay)\b)|dealer")
_MAX_LETTERS = 120


@functools.lru_cache(maxsize=4096)
def meaning(text: str, *, loosely: bool = False) -> str | None:
    """`loosely` passes over words that are not plays, as a legend needs."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text).lower().strip("*†‡. ")
    if text in _CODES or len(text) > _MAX_LETTERS:
        return _CODES.get(text)
    if _REFUSAL.fullmatch(text):
        return NO
    text, if_das = _DAS.subn(" ", text)
    words = re.findall(r"[^\W_]+", text)
    letters = [_WORDS.get(word) or (word.upper() if word.upper() in tuple(_PRECEDENCE) else "") for word in words]
    strange = any(not letter and not _FILLER.fullmatch(word) for word, letter in zip(words, letters, strict=True))
    if not letters or not letters[0] or (strange and not loosely):
        return None
    first, *others = sorted(set(letters) - {""}, key=_PRECEDENCE.index)
    code = first + "".join(others).lower()
    return IF_DAS if if_das and code == "P" and "if" in words else _CODES.get(code.lower())


def unmerged(row: Iterable[str]) -> list[str]:
    """The filled cells, with a merged one counted once."""
    return [text for text, _ in itertools.groupby(filter(None, row))]


def read_legend(row: Sequence[str]) -> dict[str, str]:
    """From `B = double, or stand` in one cell, or from a code and its meaning side by side. Codes are in lower case."""
    legend = {}
    texts = unmerged(row)
    cells = [text for text in texts if text not in ("=", ":", "-")]
    while len(cells) > 1:
        code, words = sorted(cells[:2], key=len)
        if len(code) <= 4 and not _in_words(code) and not _ENTRY.search(words) and (play := _in_words(words)):
            legend[code.lower().rstrip(":= ")] = play
            del cells[0]
        del cells[0]
    _, *entries = _ENTRY.split(", ".join(texts))
    for code, words in zip(entries[::2], entries[1::2], strict=True):
        if not _in_words(code) and (play := _in_words(words.strip())):
            legend[code.lower()] = play
    return {code: play for code, play in legend.items() if _adds_to(meaning(code) or "", play)}


def _adds_to(usual: str, play: str) -> bool:
    """Yes means something else in each section, and `Ds = double` leaves Ds as it is."""
    return usual not in (YES, NO, IF_DAS) and not usual.startswith(play)


def _in_words(text: str) -> str | None:
    """Up to where the text turns to something else, as in `Split, dealer hits soft 17`."""
    text = _ASIDE.split(text.lower())[0]
    return meaning(text, loosely=True) if re.match(r"hit|sta|stick|draw|double|split|surrender", text) else None


def usual_play(row: Row, upcard: int) -> str:
    """Hit or stay, as every basic strategy has it."""
    kind, total, *_ = total_row(row) if row.kind == PAIR else row
    if kind == SOFT:
        return "S" if total > 18 or (total == 18 and 2 <= upcard <= 8) else "H"
    return "S" if total >= 17 or (total >= 12 and (4 if total == 12 else 2) <= upcard <= 6) else "H"


def with_fallback(letter: str, row: Row, upcard: int) -> str:
    """A bare D or R, with what players do where it is not allowed."""
    if letter == "R" and row == Row(PAIR, 8):
        return "Rp"
    if letter == "D" and row.kind != HARD and row.number >= 18:
        return "Ds"
    return letter + usual_play(row, upcard).lower()
