"""What kind of event is played."""

import functools
from dataclasses import dataclass

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money
from bjdesk.engine.rules import MAX_SEATS, Rules

MAX_HANDS = 200
PLAY_OFF_HANDS = 3
USUAL_RULES = "6D S17 LS RSA MIN25 MAX500"

_parsed = functools.lru_cache(maxsize=16)(Rules.parse)


@dataclass(frozen=True, kw_only=True)
class EventFormat:
    """The terms of an event. Making an impossible one raises `InputError`."""

    rule_words: str = USUAL_RULES  # with the limits, as `format_rules` writes them
    seats: int = 6  # at each table
    hands: int = 20
    chips: int = 1000 * DOLLAR
    advance: int = 1  # from each table; a final has one winner
    knockouts: tuple[int, ...] = ()  # the hands after which the lowest stack leaves
    secret_bets: int = 0  # for each player at each table
    tables: int = 1  # more than one lead to a final

    def __post_init__(self) -> None:
        check_table(self.rules, self.seats, self.advance)
        if not 1 <= self.hands <= MAX_HANDS:
            raise InputError(f"an event has from 1 to {MAX_HANDS} hands, not {self.hands}")
        if not self.rules.min_bet <= self.chips <= MAX_DOLLARS * DOLLAR:
            raise InputError(
                f"the chips must be from the minimum bet of {format_money(self.rules.min_bet)} "
                f"to ${MAX_DOLLARS:,}, not {format_money(self.chips)}"
            )
        if not 0 <= self.secret_bets <= self.hands:
            raise InputError(f"a player may have from 0 to {self.hands} secret bets, not {self.secret_bets}")
        if self.tables < 1:
            raise InputError(f"an event needs at least one table, not {self.tables}")
        if self.tables > 1 and self.tables * self.advance > MAX_SEATS:
            raise InputError(
                f"{self.tables * self.advance} players would reach a final that seats {MAX_SEATS}: "
                "have fewer tables, or let fewer advance"
            )
        self._check_knockouts()

    @property
    def rules(self) -> Rules:
        return _parsed(self.rule_words)

    @property
    def players(self) -> int:
        return self.tables * self.seats

    def _check_knockouts(self) -> None:
        for hand in self.knockouts:
            if not 1 <= hand < self.hands:
                raise InputError(f"a knock-out must come after a hand before the last of {self.hands}, not hand {hand}")
        if list(self.knockouts) != sorted(set(self.knockouts)):
            raise InputError("give the knock-out hands in rising order, each once")
        if self.seats - len(self.knockouts) <= self.advance:
            raise InputError(
                f"the knock-outs would leave nothing to play for on the last hand: with {self.seats} seats and "
                f"{self.advance} to advance, have at most {self.seats - self.advance - 1}"
            )


def check_rules(rules: Rules) -> None:
    if rules.house_name:
        raise InputError(f"a tournament cannot use the house rule {rules.house_name}: leave it out of the rules")
    if not rules.classic:
        raise InputError(
            f"a tournament cannot be played at {rules.variant.title}, as its opponents and odds know only blackjack: "
            f"leave {rules.variant.word} out of the rules"
        )


def check_table(rules: Rules, seats: int, advance: int) -> None:
    check_rules(rules)
    if not 2 <= seats <= MAX_SEATS:
        raise InputError(f"a tournament's table seats from 2 to {MAX_SEATS} players, not {seats}")
    if not 1 <= advance < seats:
        raise InputError(f"of {seats} players, at least 1 and at most {seats - 1} can advance, not {advance}")


QUICK = EventFormat(hands=12)
KNOCKOUT = EventFormat(seats=7, hands=30, knockouts=(8, 16, 25), secret_bets=1)
TABLES_AND_FINAL = EventFormat(seats=5, hands=12, advance=2, tables=2)
