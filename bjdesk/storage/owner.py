"""The profile's owner: the person whom its drills, path and review queue are for. Other people are friends.

A seat holds only a name, so the owner is the names that they have played under.
"""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from bjdesk.storage.people import Person, person_id
from bjdesk.storage.profile import Profile
from bjdesk.storage.schema import ALL_TIME
from bjdesk.storage.stored import Stored
from bjdesk.storage.totals import TOTALS

_FIRST_NAME = "You"  # at a new profile's table
_NAMES = Stored[tuple[str, ...]]("owner", tuple[str, ...], ())


def owners_names(profile: Profile) -> tuple[str, ...]:
    """Oldest first."""
    return _NAMES.read(profile) or _names_on_record(profile)


def owner_among(profile: Profile, people: Iterable[Person]) -> Person | None:
    names = owners_names(profile)
    return next((person for person in people if person.human and person.name in names), None)


def person_ids(profile: Profile, names: Sequence[str]) -> str:
    """Of the people with these names, as a list for SQL's IN."""
    found = profile.rows(f"SELECT id FROM people WHERE human AND name IN ({', '.join('?' * len(names))})", *names)
    return f"({', '.join(str(number) for (number,) in found)})"


def follow_seating(profile: Profile, before: Sequence[Person], after: Sequence[Person]) -> None:
    """A new name that takes the owner's place is theirs. Two names that sit down together are two people."""
    stored, played = _NAMES.read(profile), _rounds_played(profile)
    names = stored or _names_on_record(profile)
    seated = [name for name in names if Person(name, human=True) in after]
    if seated:
        kept = max(seated, key=lambda name: played.get(name, 0))
        names = tuple(name for name in names if name == kept or name not in seated)
    else:
        earlier = [person for person in before if person.human and (stored or before != after)]
        newcomers = [who for who in after if who.human and who not in earlier and who.name not in played]
        former = next((person for person in earlier if person.name in names), None)
        if newcomers and (former or not earlier):
            in_place = [who for who in _in_place_of(former, before, after) if who in newcomers]
            names = (*names, (in_place or newcomers)[0].name)
    if names != stored:
        _NAMES.write(profile, names)


def follow_renaming(profile: Profile, name: str, new_name: str) -> None:
    _NAMES.write(profile, tuple(new_name if each == name else each for each in owners_names(profile)))


def _in_place_of(person: Person | None, before: Sequence[Person], after: Sequence[Person]) -> Sequence[Person]:
    """Those between the same neighbours, the nearest first, however the other seats have moved."""
    for _, start, end, new_start, new_end in SequenceMatcher(a=before, b=after).get_opcodes():
        if person in before[start:end]:
            place = new_start + before[start:end].index(person)
            return [after[seat] for seat in sorted(range(new_start, new_end), key=lambda seat: abs(seat - place))]
    return ()


def _rounds_played(profile: Profile) -> dict[str, int]:
    return {who.name: totals.rounds for who, totals in TOTALS.everyone(profile, ALL_TIME).items() if who.human}


def _names_on_record(profile: Profile) -> tuple[str, ...]:
    """For a profile that has not noted its owner: whoever never shared a round with them is them, renamed."""
    played, names = _rounds_played(profile), [_FIRST_NAME]
    for name in sorted(played.keys() - names, key=lambda name: (-played[name], name)):
        together = profile.rows(
            "SELECT 1 FROM spots AS one JOIN spots AS other USING (round)"
            f" WHERE one.human AND one.person = ? AND other.person IN {person_ids(profile, names)} LIMIT 1",
            person_id(profile, Person(name, human=True)),
        )
        if not together:
            names.append(name)
    return tuple(names)
