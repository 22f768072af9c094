"""The event that is under way, those that are over, and what they add up to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.cards import split_words
from bjdesk.engine.errors import InputError
from bjdesk.engine.events import Event
from bjdesk.engine.streams import Stream, fresh_seed
from bjdesk.game.tournaments.waiting import UNDER_WAY_KEY
from bjdesk.storage.profile import Profile
from bjdesk.storage.rivals import Rivalry
from bjdesk.storage.stored import Stored, document_record
from bjdesk.storage.tournaments import TournamentHand, add_tournament, read_tournaments
from bjdesk.tournament import happenings as told
from bjdesk.tournament.entrants import Entrant, Level, draw_entrants
from bjdesk.tournament.event import Tournament
from bjdesk.tournament.formats import EventFormat
from bjdesk.tournament.review import EventReview, review_event
from bjdesk.tournament.state import TournamentState


@dataclass(frozen=True)
class EventRecord:
    title: str
    owner: str  # the entrant who is the profile's owner, by the name that they had then
    state: TournamentState
    trophy: str = ""  # the key of a circuit's event
    places: tuple[int, ...] = ()  # by entrant, once the end has been shown

    def __post_init__(self) -> None:
        names = [entrant.name for entrant in self.state.entrants]
        if self.owner not in names or len(self.places) not in (0, len(names)):
            raise InputError("the event's owner or places do not fit its entrants")

    def place_of(self, name: str) -> int:
        return self.places[[entrant.name for entrant in self.state.entrants].index(name)]

    @property
    def place(self) -> int:
        return self.place_of(self.owner)

    @property
    def won(self) -> bool:
        return self.place == 1


@dataclass(frozen=True)
class _UnderWay:
    record: EventRecord | None = None


class FinishedEvent(NamedTuple):
    id: int
    time: int
    record: EventRecord


_UNDER_WAY = Stored(UNDER_WAY_KEY, _UnderWay, _UnderWay())


def new_event(title: str, owner: str, terms: EventFormat, entrants: Sequence[Entrant], trophy: str = "") -> EventRecord:
    """With a fresh shoe and a button drawn by lot. A short stack may double for less, unless the words say not."""
    if not {"DFL", "NDFL"} & set(split_words(terms.rule_words)):
        terms = replace(terms, rule_words=f"{terms.rule_words} DFL")
    button = Stream(fresh_seed()).below(terms.seats)
    return EventRecord(title, owner, TournamentState(terms, tuple(entrants), fresh_seed(), button), trophy)


def drawn_event(title: str, owner: str, terms: EventFormat, levels: Sequence[Level], trophy: str = "") -> EventRecord:
    return new_event(title, owner, terms, draw_entrants(terms, [owner], levels, fresh_seed()), trophy)


def event_under_way(profile: Profile) -> EventRecord | None:
    """One whose moves cannot be played again is set aside."""
    if record := _UNDER_WAY.read(profile).record:
        with profile.reading(document_record(_UNDER_WAY.key)):
            Tournament(record.state)
            return record
    return None


def store_under_way(profile: Profile, record: EventRecord | None) -> None:
    _UNDER_WAY.write(profile, _UnderWay(record))


def finish_event(profile: Profile, record: EventRecord, event: Tournament) -> FinishedEvent:
    """Only now does it reach the history and the trophies, which so give nothing away early."""
    with profile.transaction():
        add_tournament(profile, replace(record, places=event.places), _hands_in(event.history))
        store_under_way(profile, None)
    return finished_events(profile)[0]


def finished_events(profile: Profile) -> list[FinishedEvent]:
    """Newest first."""
    return [FinishedEvent(*found) for found in read_tournaments(profile, EventRecord) if found[2].places]


def trophies(finished: Iterable[FinishedEvent]) -> Counter[str]:
    return Counter(record.trophy for *_, record in finished if record.trophy and record.won)


def rivalries(finished: Iterable[FinishedEvent]) -> dict[str, Rivalry]:
    """How often the owner finished ahead of each character, behind it, and level."""
    leads: dict[str, list[int]] = {}
    for *_, record in finished:
        for entrant, place in zip(record.state.entrants, record.places, strict=True):
            if not entrant.is_person:
                leads.setdefault(entrant.name, []).append(place - record.place)
    return {
        name: Rivalry(sum(lead > 0 for lead in own), sum(lead < 0 for lead in own), own.count(0))
        for name, own in leads.items()
    }


def review_job(
    state: TournamentState, name: str, on_progress: Callable[[float], None], _stop: Callable[[], bool]
) -> EventReview:
    """`review_event`, with the arguments that a child process gives it."""
    return review_event(state, name, on_progress)


def _hands_in(history: Iterable[told.Happening]) -> Iterator[TournamentHand]:
    names: tuple[str, ...] = ()
    chips: dict[int, int] = {}
    final = False
    for happened in history:
        if isinstance(happened, told.TableOpened):
            names, final = happened.names, happened.final
        elif isinstance(happened, told.HandOpened):
            chips |= {placing.seat: placing.chips for placing in happened.board}
            by_seat = tuple(chips[seat] for seat in range(len(names)))
            hand = TournamentHand(happened.number, final, happened.play_off, names, by_seat, happened.order[0], (), ())
        elif isinstance(happened, told.SecretShown):
            hand = replace(hand, secrets=(*hand.secrets, (happened.seat, happened.amount)))
        elif isinstance(happened, Event) and not isinstance(happened, events.Shuffled):
            hand = replace(hand, events=(*hand.events, happened))
            if isinstance(happened, events.RoundEnded):
                yield hand
