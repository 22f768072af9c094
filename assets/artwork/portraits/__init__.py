"""The players' portraits: head and shoulders in a round medallion, each in four expressions."""

from .cast import CAST
from .features import EXPRESSIONS
from .guests import GUESTS
from .medallion import medallion


def portraits() -> dict[str, str]:
    """Each drawing by its file's stem, such as vera-happy."""
    return {
        f"{name}-{expression}": medallion(portrait(), expression)
        for name, portrait in (CAST | GUESTS).items()
        for expression in EXPRESSIONS
    }
