"""Everything needed to bring a table back exactly as it was. One is stored with every action."""

from dataclasses import dataclass, field
from typing import Any

from bjdesk.engine.actions import Action, parse_actions
from bjdesk.engine.cards import Card, format_cards, parse_cards
from bjdesk.engine.streams import seed_text
from bjdesk.game.setup import TableSetup
from bjdesk.simulation.plain_data import from_plain
from bjdesk.storage.people import SessionId


@dataclass(frozen=True)
class TableChange:
    setup: TableSetup
    stakes: dict[str, int] = field(default_factory=dict)  # added to bankrolls, by name


@dataclass(frozen=True)
class LastRound:
    """The latest round at a table. Finished or not. Dealing it again from the checkpoint's shoe restores the table."""

    bets: dict[int, int]
    funds: dict[str, int]
    actions: tuple[Action, ...]
    standards: str
    rulings: str = ""


@dataclass(frozen=True)
class Checkpoint:
    session: SessionId
    setup: TableSetup
    seed: int
    bankrolls: dict[str, int]
    shoe_number: int = 0
    position: int = 0  # before the last round
    forced: tuple[Card, ...] = ()
    last_round: LastRound | None = None
    streams: tuple[int, ...] = ()
    doublings: tuple[int, ...] = ()
    usual_bets: dict[int, int] = field(default_factory=dict)  # by human seat
    waiting_change: TableChange | None = None
    launched_as: str = ""  # the flags that opened a practice table
    hard_hands: bool = False  # a practice table that stacks each deal

    def to_json(self) -> dict[str, Any]:
        last, change = self.last_round, self.waiting_change
        return {
            "sitting": self.session.id,
            "practice": self.session.practice,
            "setup": self.setup.plain,
            "seed": seed_text(self.seed),
            "bankrolls": self.bankrolls,
            "shoe_number": self.shoe_number,
            "position": self.position,
            "forced": format_cards(self.forced),
            "last_round": last
            and {
                "bets": last.bets,
                "funds": last.funds,
                "actions": "".join(last.actions),
                "standards": last.standards,
                "rulings": last.rulings,
            },
            "streams": [seed_text(state) for state in self.streams],
            "doublings": self.doublings,
            "usual_bets": self.usual_bets,
            "waiting_change": change and {"setup": change.setup.plain, "stakes": change.stakes},
            "launched_as": self.launched_as,
            "hard_hands": self.hard_hands,
        }

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Checkpoint":
        last, change = saved["last_round"], saved["waiting_change"]
        return cls(
            session=SessionId(saved["sitting"], saved["practice"]),
            setup=from_plain(TableSetup, saved["setup"]),
            seed=int(saved["seed"], 16),
            bankrolls=saved["bankrolls"],
            shoe_number=saved["shoe_number"],
            position=saved["position"],
            forced=parse_cards(saved["forced"]),
            last_round=last
            and LastRound(
                _by_seat(last["bets"]),
                last["funds"],
                parse_actions(last["actions"]),
                last["standards"],
                last.get("rulings", ""),
            ),
            streams=tuple(int(state, 16) for state in saved["streams"]),
            doublings=tuple(saved["doublings"]),
            usual_bets=_by_seat(saved["usual_bets"]),
            waiting_change=change and TableChange(from_plain(TableSetup, change["setup"]), change["stakes"]),
            launched_as=saved["launched_as"],
            hard_hands=saved.get("hard_hands", False),
        )


def _by_seat(amounts: dict[str, int]) -> dict[int, int]:
    return {int(seat): amount for seat, amount in amounts.items()}
