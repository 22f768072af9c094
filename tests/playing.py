"""Lets a test read like the table: `play("8 9 8 T 6 K A", "P H S").net == -10_00`."""

import os
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from hypothesis import strategies as st

from bjdesk.cli.commands import COMMANDS
from bjdesk.engine.actions import parse_actions
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.round import Round, Wager
from bjdesk.engine.rules import Rules
from bjdesk.engine.side_bets import SIDE_BETS
from bjdesk.engine.variants import CLASSIC, NO_TENS, Bonus
from bjdesk.engine.words import GROUPS
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.launch import Launch, open_tables
from bjdesk.game.setup import SeatSetup, TableSetup
from bjdesk.storage.profile import Profile

ROOT = Path(__file__).resolve().parents[1]
EVERY_COMMAND = ", ".join(
    f"bjdesk.cli.{name.replace('-', '_')}" for name in ("main", "commands", *COMMANDS)
)  # for an import statement
YOU = SeatSetup("You")
# All that it takes to add another bonus, another pushing total and another free double. Nothing else knows of them.
NEW_VARIANT = replace(
    NO_TENS,
    word="NEW",
    pushing_totals=(23, 25),
    bonuses=(Bonus("Four-card 21", Fraction(5, 2), cards=4), Bonus("4-8-9", Fraction(4), values=(4, 8, 9))),
    free_doubles=(8,),
    rescue=False,
)


def fitting_rules(**chosen):
    """With whatever a variant cannot go with set back."""
    if chosen["variant"] != CLASSIC:
        late = "NS" if chosen["surrender"] == "NS" else "LS"
        chosen |= {"hole_card": "PEEK", "doubling": "DOA", "charlie": None, "surrender": late}
    return Rules(**chosen)


any_rules = st.builds(
    fitting_rules,
    side_bets=st.lists(st.sampled_from([*SIDE_BETS]), unique=True),
    **{field: st.sampled_from([*words.values(), *[None] * (field == "charlie")]) for field, words in GROUPS.items()},
)


class Played(NamedTuple):
    round: Round

    @property
    def net(self):
        return sum(spot.net for spot in self.round.spots.values())

    @property
    def hands(self):
        return [ranks(hand) for spot in self.round.spots.values() for hand in spot.hands]

    @property
    def dealer(self):
        return ranks(self.round.dealer)

    @property
    def legal(self):
        return "".join(self.round.decision.legal) if self.round.decision else ""


def ranks(hand):
    return " ".join(card.rank for card in hand.cards)


def play(cards, actions="", rules="6D", *, bet=10_00, bankroll=1000_00, seats=1, side_bets=None):
    rules = Rules.parse(rules)
    wagers = [Wager(seat, "You", bet, side_bets or {}) for seat in range(seats)]
    round_ = Round(
        rules, replace(rules, penetration=None, burn=0).new_shoe(1, parse_cards(cards)), wagers, {"You": bankroll}
    )
    for action in parse_actions(actions):
        round_.apply(action)
    return Played(round_)


def seated(profile=None, *, rules="vegas-strip", seats=(YOU,), cards="", seed=None):
    """The tables of a profile, set up as given. Cards or a seed add a practice table."""
    profile = profile or Profile.unsaved()
    open_tables(profile, Launch()).own.change_table(TableChange(TableSetup(Rules.parse(rules), tuple(seats))))
    return open_tables(profile, Launch(cards=parse_cards(cards), seed=seed))


def finish(session, standard="b"):
    """Stay, or decline, until the round is over."""
    while decision := session.table.decision:
        session.act(next(action for action in decision.legal if action in "SN"), standard)


def python(*arguments, typed="", **environment):
    env = {**os.environ, "PYTHONPATH": str(ROOT), **environment}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, encoding="utf-8", env=env, timeout=120)


def bjdesk(*arguments, **options):
    done = python("-m", "bjdesk", *arguments, **options)
    assert "Traceback" not in done.stderr
    return done
