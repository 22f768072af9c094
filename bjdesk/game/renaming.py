"""Giving a person a new name, with everything that is theirs."""

from dataclasses import replace

from bjdesk.engine.errors import InputError
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.saved_tables import SavedTables, with_person_renamed
from bjdesk.game.seating import Seating
from bjdesk.game.session import Session
from bjdesk.storage import names


def renaming_refusal(session: Session) -> str:
    """A round in play is booked under the names that it was dealt to, and one may be waiting behind a practice."""
    if session.practice:
        return "A name can be changed at your own table, not at a practice table."
    if session.in_round or session.saved.waiting_change:
        return "A name can be changed once this round is over."
    return ""


def rename(session: Session, name: str, new_name: str) -> TableChange:
    """Renames the person in the profile, and returns the change that the table must now make.

    That change is stored as waiting in the same transaction, so a kill cannot part a seat from its bankroll.
    """
    if refusal := renaming_refusal(session):
        raise InputError(refusal)
    new_name = Seating(session).person_named(new_name).name
    if new_name in names.known_names(session.profile):
        raise InputError(f"{new_name} has played here before, and has a bankroll. Click an empty seat to seat them.")
    change = TableChange(with_person_renamed(session.saved.setup, name, new_name))
    renamed = Session(session.profile, replace(session.saved, waiting_change=change))
    with session.profile.transaction():
        names.rename_person(session.profile, name, new_name)
        SavedTables(session.profile).rename_person(name, new_name)
        renamed.save()
    session.saved = renamed.saved
    return change
