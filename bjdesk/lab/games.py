"""The lab's own games, and the settings that it remembers. Neither touches the table or the play money."""

import contextlib
from dataclasses import dataclass, field, replace

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.game.seating import tidy_name
from bjdesk.game.setup import DEFAULT_NAME, SeatSetup, TableSetup
from bjdesk.lab.count_comparison import USUAL_INDICES
from bjdesk.lab.lineup import MY_PLAN, USUAL_LENGTH, Assumptions, Length, StandIn
from bjdesk.lab.planning import USUAL_LEAVE_COST, USUAL_SPREAD
from bjdesk.lab.rule_words import rules_text, short_rules
from bjdesk.simulation import NamedPlayer
from bjdesk.simulation.plan import MAX_LEAVE_COST, check_range
from bjdesk.storage.errors import ProfileDamagedError, UnknownKeyError
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored, document_text, read_document

LONGEST_GAME_NAME = 30
USUAL_BANKROLL = 10_000 * DOLLAR


@dataclass(frozen=True)
class LabGame:
    name: str
    rules: Rules
    others: int = 0  # at the table, who play basic strategy at its minimum
    leave_cost: int = USUAL_LEAVE_COST  # the rounds that finding a fresh shoe takes the time of

    def __post_init__(self) -> None:
        check_range("the number of other players", self.others, 0, MAX_SEATS - 1)
        check_range("the rounds that finding a new shoe takes", self.leave_cost, 0, MAX_LEAVE_COST)

    @property
    def summary(self) -> str:
        """6D H17 DAS LS · 1.5 decks cut off · $15 to $1,000 · 3 other players"""
        rules, usual = self.rules, Rules()
        plain = replace(rules, penetration=usual.penetration, min_bet=usual.min_bet, max_bet=usual.max_bet)
        return f"{short_rules(plain)} · {self._conditions}"

    @property
    def description(self) -> str:
        """The summary, with the rules spelt out."""
        return f"{rules_text(self.rules)} · {self._conditions}"

    @property
    def _conditions(self) -> str:
        rules, cut = self.rules, "shuffled every round"
        if rules.penetration is not None:
            decks = round(decks_cut_off(rules.decks, rules.penetration), 1)
            cut = "1 deck cut off" if decks == 1 else f"{decks:g} decks cut off"
        least = format_money(rules.min_bet)
        limits = f"{least} to {format_money(rules.max_bet)}" if rules.max_bet else f"from {least}"
        company = {0: "no other player", 1: "1 other player"}.get(self.others, f"{self.others} other players")
        return "\N{NO-BREAK SPACE}· ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in (cut, limits, company))

    @property
    def setup(self) -> TableSetup:
        """The person has the first seat, the only one that may leave a shoe in a simulation."""
        basic = NamedPlayer.named("basic", self.rules).spec
        others = (SeatSetup(f"Player {seat + 2}", basic) for seat in range(self.others))
        return TableSetup(self.rules, (SeatSetup(DEFAULT_NAME), *others))


@dataclass(frozen=True)
class TripChoices:
    player: str = MY_PLAN
    spread: int = USUAL_SPREAD
    hours: int = 20
    goal: int = 1000 * DOLLAR
    indices: int = USUAL_INDICES  # of each count, when counts are compared


@dataclass(frozen=True)
class LabSettings:
    game: str = ""  # none is the table that is being played
    assumptions: Assumptions = field(default_factory=lambda: Assumptions(USUAL_BANKROLL))
    stand_in: StandIn = field(default_factory=StandIn)
    length: Length = USUAL_LENGTH
    trip: TripChoices = field(default_factory=TripChoices)


_GAMES = Stored("lab games", dict[str, str], {})  # each a document of its own, so that a bad one blocks no other
LAB_SETTINGS = Stored("lab settings", LabSettings, LabSettings())


def decks_cut_off(decks: int, penetration: int) -> float:
    return decks * (100 - penetration) / 100


def penetration_of(decks: int, cut_off: float) -> int:
    return round(100 * (1 - cut_off / decks))


def saved_games(profile: Profile) -> dict[str, LabGame]:
    """In the order of their names."""
    texts, games = _GAMES.read(profile), {}
    for name in sorted(texts, key=str.casefold):
        with contextlib.suppress(ProfileDamagedError, UnknownKeyError):
            games[name] = read_document(LabGame, texts[name], "game")
    return games


def save_game(profile: Profile, game: LabGame, in_place_of: str = "") -> LabGame:
    """Raises InputError for a name that will not do."""
    game = replace(game, name=tidy_name(game.name))
    others = {name: text for name, text in _GAMES.read(profile).items() if name != in_place_of}
    if not 1 <= len(game.name) <= LONGEST_GAME_NAME:
        raise InputError(f"a game needs a name of 1 to {LONGEST_GAME_NAME} characters")
    if game.name in others:
        raise InputError(f"you already have a game named {game.name}")
    _GAMES.write(profile, others | {game.name: document_text(game)})
    return game


def delete_game(profile: Profile, name: str) -> None:
    _GAMES.write(profile, {each: text for each, text in _GAMES.read(profile).items() if each != name})
