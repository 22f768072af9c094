"""The expected rates for a player's rounds, which are worked out in the background and kept in the profile."""

import contextlib
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk.review.expected_rates import KNOWN_RATES, ExpectedRates, Game, GamesPlayed, blend, measure_rates
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.people import Person
from bjdesk.storage.profile import Profile
from bjdesk.ui.jobs.pool import Job, JobPool

_WORKING = "Working out the expected rates…"
_FAILED = "The expected rates could not be worked out."
_UNKNOWN = "No expected rates are known for house rules or for chosen cards."


class ExpectedRatesModel(QObject):
    changed = Signal()

    def __init__(self, profile: Profile, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._queue = profile, jobs.long_queue(self)
        self._played, self._known = GamesPlayed(profile), KNOWN_RATES.read(profile)
        self._asked: set[Game] = set()
        self._failed: set[Game] = set()
        self._read_on = QTimer(self, singleShot=True)
        self._read_on.timeout.connect(self._read_older)
        self._wanted = 0, Person("", human=True), 0

    def rates(self, scope: int, person: Person, rounds: int) -> ExpectedRates | str:
        """For all of that person's rounds, or else why there are none."""
        self._wanted = scope, person, rounds
        self._played.read_new()
        played = self._played.of(scope, person)
        if None in played:
            return _UNKNOWN
        if played.total() < rounds:
            self._read_on.start()
            return _WORKING
        games = {game: count for game, count in played.items() if game}
        missing = {game for game in games if game.key not in self._known}
        for game in missing - self._asked:
            self._asked.add(game)
            self._queue.submit(Job(measure_rates, (game,), partial(self._keep, game), partial(self._give_up, game)))
        if missing:
            return _FAILED if missing & self._failed else _WORKING
        return blend(games, self._known)

    def close(self) -> None:
        self._read_on.stop()
        self._queue.close()

    def _read_older(self) -> None:
        scope, person, rounds = self._wanted
        if self._played.read_older():
            self.changed.emit() if self._played.of(scope, person).total() >= rounds else self._read_on.start()

    def _keep(self, game: Game, rates: ExpectedRates) -> None:
        self._known[game.key] = rates
        with contextlib.suppress(ProfileError):  # they can be worked out again
            KNOWN_RATES.write(self._profile, self._known)
        self.changed.emit()

    def _give_up(self, game: Game, _error: Exception) -> None:
        self._failed.add(game)
        self.changed.emit()
