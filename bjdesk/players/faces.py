"""The portraits, and which of them a player wears."""

import zlib
from collections.abc import Mapping
from enum import StrEnum

from bjdesk.players.characters import BIOS


class Expression(StrEnum):
    CALM = "calm"
    HAPPY = "happy"
    SAD = "sad"
    SURPRISED = "surprised"


DEALER_FACE = "dealer"
OWN_FACES = {
    "fox": "A fox in a green scarf",
    "beanie": "A young man in an orange woollen hat",
    "headscarf": "A woman in a rose headscarf",
    "turban": "A bearded man in a blue turban",
    "braid": "A woman with a long fair braid",
    "headphones": "A young man with headphones",
    "buns": "A young woman with her hair in two buns",
    "panama": "An older man in a straw hat",
    "beret": "An older woman in a red beret",
    "robot": "A brass robot",
}
FACES = (DEALER_FACE, *(bio.face for bio in BIOS.values()), *OWN_FACES)


def face_of(name: str, human: bool, chosen: Mapping[str, str]) -> str:
    """A character's own face, or else the one chosen under this name, or else one that the name always gets."""
    if not human and name in BIOS:
        return BIOS[name].face
    if chosen.get(name) in FACES:
        return chosen[name]
    return list(OWN_FACES)[zlib.crc32(name.encode(errors="replace")) % len(OWN_FACES)]
