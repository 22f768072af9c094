"""The players' portraits."""

from ..heads import jack_head, king_head, queen_head
from ..palette import BLACK, BLUE, GOLD, GREEN, RED
from ..svg import circle, document, fill, place

_CAST = "dealer vera otis marco june hugo imani dice roxy theo celeste"
_OWN = "fox beanie headscarf turban braid headphones buns panama beret robot"


def portraits() -> dict[str, str]:
    files = {}
    for i, name in enumerate(f"{_CAST} {_OWN}".split()):
        ground = fill(circle(0, 0, 97), (GREEN, BLUE, RED, BLACK)[i // 3 % 4].robe, GOLD, 6)
        head = place((king_head, queen_head, jack_head)[i % 3]("shdc"[i % 4]), y=-15, scale=1.8)
        files |= {f"{name}-{mood}": document(200, 200, ground + head) for mood in ("calm", "happy", "sad", "surprised")}
    return files
