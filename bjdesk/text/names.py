"""People's names within a line of text."""

import unicodedata

_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"
# The bidirectional classes that can reorder their neighbours: right-to-left letters and digits, and the controls.
_REORDERING = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI"}


def isolated(name: str) -> str:
    """The name, fenced off if it could reorder the words and figures around it, as one in Hebrew or Arabic does.

    It is for display only: files and JSON take the bare name.
    """
    if any(unicodedata.bidirectional(letter) in _REORDERING for letter in name):
        return f"{_FIRST_STRONG_ISOLATE}{name}{_POP_ISOLATE}"
    return name
