import pytest

from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.players.charts import chart_for
from bjdesk.strategy.chart import Row
from bjdesk.strategy.counts import HI_LO
from bjdesk.strategy.indices import FAB_4, Index
from bjdesk.strategy.plays import IndexPlay

RULES = Rules.parse("6D LS RSA")


def index(text, upcard):
    row, action, threshold, below = text.split()
    return Index(Row.parse(row), upcard, Action(action), int(threshold), Action(below))


@pytest.mark.parametrize(
    ("row", "upcard", "indices", "wished"),
    [
        ("H16", 10, ["H16 S 0 H"], {-1: "RH", 0: "RS"}),
        ("H16", 10, ["H16 S 0 H", "H16 R -3 H"], {-4: "H", -3: "RH", 0: "RS"}),
        ("H16/3", 10, ["H16 R -3 H"], {-4: "S"}),
        ("H16", 1, ["H16 S 2 R"], {1: "RS", 2: "S"}),
        ("H12", 6, ["H12 D 9 S", "H12 S -1 H"], {-2: "H", -1: "S", 9: "DS"}),
        ("S18", 2, ["S18 D 1 S"], {0: "S", 1: "DS"}),
        ("H11", 6, ["H11 S 5 H"], {4: "H", 5: "S"}),
        ("P8", 10, ["P8 R 2 P"], {1: "P", 2: "RP"}),
        ("P8", 10, ["P8 S 8 P", "P8 P -5 H"], {-6: "H", -5: "PH", 8: "S"}),
        ("P8", 10, ["P8 P -5 H", "H16 R -9 H", "H16 S 0 H"], {-6: "H", 0: "PS"}),
        ("P8", 10, ["H16 R -9 H", "H16 S 0 H"], {0: "P"}),
        ("P7", 10, ["H14 R 3 H"], {2: "H", 3: "RH"}),
        ("P7", 10, ["H14 R 3 H", "P7 R 1 H"], {0: "H", 1: "RH"}),
        ("P4", 4, ["P4 P 3 H", "H8 D 6 H"], {2: "H", 3: "PH", 6: "PDH"}),
        ("P4", 6, ["P4 P 0 D"], {-1: "DH", 0: "PDH"}),
    ],
)
def test_the_indices_of_a_cell_combine_in_any_order(row, upcard, indices, wished):
    for texts in indices, reversed(indices):
        play = IndexPlay(chart_for(RULES), HI_LO, tuple(index(text, upcard) for text in texts))
        for count, letters in wished.items():
            assert playable(play.wishes(RULES, Row.parse(row), upcard, count)) == letters


def playable(wishes):
    """Nothing after a hit or a stay can be reached."""
    end = next((place for place, action in enumerate(wishes, 1) if action in "HS"), None)
    return "".join(wishes[:end])


def test_only_an_index_made_for_early_surrender_cancels_it():
    early, chart, fifteen = Rules.parse("6D ES"), chart_for(RULES), Row.parse("H15")
    assert IndexPlay(chart, HI_LO, FAB_4).wishes(early, fifteen, 10, -9)[0] is Action.SURRENDER
    assert IndexPlay(chart, HI_LO, (index("H15 R -8 H", 10),)).wishes(early, fifteen, 10, -9) == (Action.HIT,)
