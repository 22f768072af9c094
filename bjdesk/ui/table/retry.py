"""How a mistake that is being tried again stands."""

from typing import NamedTuple


class Retry(NamedTuple):
    words: str
    right: bool | None  # None while there is no verdict
    more: bool  # whether another mistake follows
