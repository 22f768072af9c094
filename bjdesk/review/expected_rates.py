"""How often basic strategy wins, busts and so on, under the rules that a person really played."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from bjdesk.engine.cards import ACE, TEN
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.figures import scopes
from bjdesk.storage.own_rounds import kinds_of_rounds, latest_round
from bjdesk.storage.people import Person
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored
from bjdesk.storage.totals import Totals
from bjdesk.strategy.table import Seat, Table

SAMPLE_ROUNDS = 20_000
_SEED = 21
_READ_AT_ONCE = 5000


class ExpectedRates(NamedTuple):
    """For each round."""

    wins: float
    pushes: float
    losses: float
    blackjacks: float
    busts: float


class Game(NamedTuple):
    """What the rates depend on."""

    rules: str
    spots: int

    @property
    def key(self) -> str:
        return f"{self.spots} {self.rules}"


KNOWN_RATES = Stored[dict[str, ExpectedRates]]("expected rates", dict[str, ExpectedRates], {})


def measure_rates(game: Game, rounds: int = SAMPLE_ROUNDS) -> ExpectedRates:
    """Plays it out, which takes some seconds. The chance of a blackjack is exact."""
    rules, totals = Rules.parse(game.rules), Totals()
    seats = [Seat("", PlayerSpec().player(ChartSource(rules)))] * game.spots
    table = Table(rules, seats, {"": rules.min_bet * rounds * 100}, _SEED)
    for _ in range(rounds):
        table.deal(dict.fromkeys(range(game.spots), rules.min_bet))
        table.play_computers()
        assert table.round
        totals.add_round(list(table.round.spots.values()), 0)
    values, cards = Counter(card.value for card in rules.deck.cards * rules.decks), rules.shoe_size
    blackjacks = game.spots * 2 * values[ACE] * values[TEN] / (cards * (cards - 1))
    return ExpectedRates(
        totals.wins / rounds, totals.pushes / rounds, totals.losses / rounds, blackjacks, totals.busts / rounds
    )


def blend(games: Mapping[Game, int], known: Mapping[str, ExpectedRates]) -> ExpectedRates:
    """Each game weighs as much as its rounds."""
    weighted = ([rate * rounds for rate in known[game.key]] for game, rounds in games.items())
    return ExpectedRates(*(sum(rates) / sum(games.values()) for rates in zip(*weighted, strict=True)))


class GamesPlayed:
    """Everyone's rounds by game, read backwards a little at a time. None stands for those with no known rates."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._newest = self._unread = latest_round(profile)
        self._rounds: defaultdict[tuple[int, Person], Counter[Game | None]] = defaultdict(Counter)

    def of(self, scope: int, person: Person) -> Counter[Game | None]:
        return self._rounds[scope, person]

    def read_new(self) -> None:
        first, self._newest = self._newest + 1, latest_round(self._profile)
        self._read(first, self._newest)

    def read_older(self) -> bool:
        """Whether there were any."""
        last, self._unread = self._unread, max(self._unread - _READ_AT_ONCE, 0)
        self._read(self._unread + 1, last)
        return last > 0

    def _read(self, first: int, last: int) -> None:
        for kind in kinds_of_rounds(self._profile, first, last):
            game = None if kind.stacked or Rules.parse(kind.rules).house_name else Game(kind.rules, kind.spots)
            for scope in scopes(kind.session):
                self._rounds[scope, kind.person][game] += kind.rounds
