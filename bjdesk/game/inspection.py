"""Reading every record of a profile as the window would, so that whatever is damaged gets named."""

import contextlib
import json

from bjdesk.game.checkpoint import OWN_TABLE, PRACTICE_TABLE
from bjdesk.game.resuming import resume
from bjdesk.game.tournaments.records import event_under_way, finished_events
from bjdesk.storage.damage import Record
from bjdesk.storage.errors import ProfileDamagedError, ProfileTooNewError, UnknownKeyError
from bjdesk.storage.grades import GRADES
from bjdesk.storage.lab_runs import UnreadableRunError, list_runs, load_run
from bjdesk.storage.plans import plan_of
from bjdesk.storage.players import unreadable_players
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_counts import COUNTING
from bjdesk.storage.rounds import read_rounds
from bjdesk.storage.stored import DOCUMENTS, document_record
from bjdesk.storage.totals import TOTALS
from bjdesk.storage.tournaments import read_tournament_hands


def read_every_record(profile: Profile) -> list[str]:
    """The names of the damaged ones, which are set aside if the profile is open for writing.

    What only a newer bjdesk can read is not damage.
    """
    profile.search_for_damage(thorough=True)
    for key, text in profile.rows("SELECT key, value FROM state"):
        with contextlib.suppress(ProfileTooNewError), profile.reading(document_record(key)):
            DOCUMENTS[key].read(profile) if key in DOCUMENTS else json.loads(text)
    for table in OWN_TABLE, PRACTICE_TABLE:
        with contextlib.suppress(ProfileTooNewError):
            resume(profile, table)
    for (first_round,) in profile.rows("SELECT first_round FROM plans"):
        with contextlib.suppress(ProfileTooNewError):
            plan_of(profile, first_round)
    for (scope,) in profile.rows("SELECT scope FROM totals UNION SELECT scope FROM grades"):
        COUNTING.everyone(profile, scope)
        TOTALS.everyone(profile, scope)
        GRADES.everyone(profile, scope)
    with contextlib.suppress(ProfileTooNewError):
        event_under_way(profile)
        for finished in finished_events(profile):
            read_tournament_hands(profile, finished.id)
    with contextlib.suppress(ProfileTooNewError):
        _name_those_left_in_place(profile)
    return profile.damaged


def _name_those_left_in_place(profile: Profile) -> None:
    """Their own screens cope with these, so each is only named, once."""
    names = [f"The cards of round {each.id}" for each in read_rounds(profile, 0) if not each.record.drawn]
    names += [f"The saved player “{name}”" for name in unreadable_players(profile)]
    for listing in list_runs(profile):
        try:
            load_run(profile, listing.id)
        except (UnreadableRunError, ProfileDamagedError) as error:
            if error.__cause__ and not isinstance(error.__cause__, UnknownKeyError):
                names.append(f"The lab run “{listing.name}”")
    known = {name for (name,) in profile.rows("SELECT name FROM set_aside")}
    for name in names:
        if name not in known:
            profile.set_aside(Record(name))
