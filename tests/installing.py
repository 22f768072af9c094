"""The manual's examples, and packages of plug-ins as pip would install them."""

import re
import tomllib

from tests.playing import ROOT

_PAGE = (ROOT / "docs/python.md").read_text(encoding="utf-8")
TOUR, STRATEGY, HOUSE_RULE = re.findall(r"```python\n(.*?)```", _PAGE, re.DOTALL)
PROJECT = tomllib.loads(re.search(r"```toml\n(.*?)```", _PAGE, re.DOTALL)[1])["project"]

FAULTY = """
import bjdesk

class Raises(bjdesk.Strategy):
    def choose(self, situation):
        return 1 / 0

class AlwaysSplits(bjdesk.Strategy):
    def choose(self, situation):
        return bjdesk.Action.SPLIT

class BetsWords(bjdesk.Strategy):
    def bet(self, situation):
        return "all in"

class Robs(bjdesk.Rules):
    def payoff(self, hand, dealer):
        return -100 * hand.stake

class Exits(bjdesk.Rules):
    def legal_actions(self, turn):
        raise SystemExit

class DoublesAnything(bjdesk.Rules):
    def legal_actions(self, turn):
        legal = super().legal_actions(turn)
        return (*legal, bjdesk.Action.DOUBLE) if bjdesk.Action.HIT in legal else legal
"""
FAULTY_POINTS = {
    "bjdesk.strategies": {
        "raises": "faulty:Raises",
        "always-splits": "faulty:AlwaysSplits",
        "bets-words": "faulty:BetsWords",
        "absent": "no_such_module:Nothing",
        "no-strategy": "faulty:Robs",
    },
    "bjdesk.rules": {"robs": "faulty:Robs", "exits": "faulty:Exits", "doubles-anything": "faulty:DoublesAnything"},
}


def install_plugins(folder):
    for module, source, points in (
        ("my_blackjack", STRATEGY + HOUSE_RULE, PROJECT["entry-points"]),
        ("faulty", FAULTY, FAULTY_POINTS),
    ):
        record = folder / f"{module}-1.0.dist-info"
        record.mkdir(parents=True)
        (folder / f"{module}.py").write_text(source)
        (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
        groups = (f"[{group}]\n" + "".join(f"{n} = {at}\n" for n, at in points[group].items()) for group in points)
        (record / "entry_points.txt").write_text("".join(groups))
