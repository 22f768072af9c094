from dataclasses import replace
from typing import Any

import pytest

from bjdesk.engine.errors import InputError
from bjdesk.game.introductions import habits_of
from bjdesk.game.launch import Launch, open_tables
from bjdesk.game.renaming import rename
from bjdesk.game.saved_tables import SavedTables
from bjdesk.game.seating import Seating
from bjdesk.game.setup import SeatSetup, character
from bjdesk.players.spec import PlayerSpec, player_names
from bjdesk.storage.owner import owners_names
from bjdesk.storage.people import person_id, start_session
from bjdesk.storage.profile import Profile
from bjdesk.storage.rivals import Rivalry, rivalry
from bjdesk.storage.stored import Stored
from bjdesk.storage.totals import TOTALS, Totals
from tests.playing import YOU, finish, seated

OTIS = character("Otis")


def test_a_friend_is_not_named_you():
    seating = Seating(seated(seats=[SeatSetup("Ann")]).own)
    assert (seating.spare_name(), seating.absent_people(), seating.host().name) == ("Player 2", [], "Ann")
    assert Seating(seated(seats=[character("Vera")]).own).absent_people() == [YOU]


@pytest.mark.parametrize(
    ("shown", "coming", "places"),
    [("ABC", "CAB", [1, 2, 0]), ("ABA", "BA", [None, 0, 1]), ("ABA", "AB", [0, 1, None]), ("AB", "CABA", [1, 2])],
)
def test_seats_on_show_are_found_in_a_waiting_change(shown, coming, places):
    seating = Seating(seated(seats=map(SeatSetup, coming)).own)
    assert [seating.place_of([*map(SeatSetup, shown)], number) for number in range(len(shown))] == places


def test_a_rivalry_counts_finished_sessions_that_both_played():
    profile = Profile.unsaved()

    def session(ours, theirs, practice=False):
        started = start_session(profile, practice=practice)
        for seat, totals in (YOU, ours), (OTIS, theirs):
            TOTALS.write(profile, started.id, person_id(profile, seat.person), totals)
        return started

    for ours, theirs in (5, 0), (-5, -10), (0, 5), (5, 5):
        session(Totals(rounds=1, net=ours), Totals(rounds=1, net=theirs))
    session(Totals(rounds=1, net=5), Totals(new_stakes=5))
    session(Totals(rounds=1, net=5), Totals(rounds=1), practice=True)
    current = session(Totals(rounds=1, net=5), Totals(rounds=1))
    assert rivalry(profile, YOU.person, OTIS.person, current) == Rivalry(ahead=2, behind=1, level=1)
    assert rivalry(profile, YOU.person, character("June").person, current).sessions == 0


def test_a_kill_in_the_middle_of_a_renaming_keeps_the_bankroll_with_the_seat():
    own = seated(seats=[YOU] * 7).own
    while not own.in_round:
        own.deal(dict.fromkeys(range(7), 5_00))
    with pytest.raises(InputError, match="round is over"):
        rename(own, "You", "Ann")
    finish(own)
    rename(own, "You", "Ann")
    assert open_tables(own.profile, Launch()).own.table.bankrolls == {"Ann": own.table.bankrolls["You"]}


def test_an_edited_character_is_described_as_they_now_play():
    edited = replace(OTIS, spec=replace(OTIS.spec, play="dealer", mistake_rate=0))
    assert habits_of(edited).startswith("Copies the dealer")
    assert habits_of(edited).endswith("Always bets $15. Insures only with a blackjack.")


@pytest.mark.parametrize("name", player_names())
def test_no_way_to_play_is_described_in_jargon(name):
    words = habits_of(SeatSetup("Al", replace(PlayerSpec.named(name), mistake_rate=0.05)))
    assert [term for term in ("ind", "true count", "Illustrious", "%") if f" {term}" in words] == []


def test_a_saved_table_that_cannot_be_read_blocks_no_other_and_is_kept():
    profile, setup = Profile.unsaved(), seated().own.setup
    stored = Stored("saved tables", dict[str, Any], {})
    odd = {"Torn": "{", "Newer": '{"rules": "6D", "seats": [{"name": "You"}], "music": true}'}
    stored.write(profile, {"tables": odd})
    SavedTables(profile).save("Home", setup)
    assert SavedTables(profile).all() == {"Home": setup}
    assert odd.items() < stored.read(profile)["tables"].items()


@pytest.mark.parametrize(("renamed", "owner"), [("You", "Ann"), ("Bo", "You")])
def test_a_renaming_leaves_the_profile_with_its_owner(renamed, owner):
    own = seated(seats=[YOU, SeatSetup("Bo")]).own
    own.deal({0: 5_00, 1: 5_00})
    finish(own)
    own.change_table(rename(own, renamed, "Ann"))
    assert own.owner.name == open_tables(own.profile, Launch()).own.owner.name == owner
    assert owners_names(own.profile) == (owner,)
