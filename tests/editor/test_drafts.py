from dataclasses import replace

import pytest

from bjdesk.editor.drafts import StrategyDrafts, with_imported
from bjdesk.engine.errors import InputError
from bjdesk.files.sheets import Imported
from bjdesk.files.table_file import FileSeat, TableFile
from bjdesk.game.seating import Seating
from bjdesk.game.setup import character
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.players import saved_players
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored
from bjdesk.strategy.betting import parse_ramp
from bjdesk.strategy.chart import GridRow, Row
from bjdesk.strategy.indices import PUBLISHED
from tests.playing import YOU, seated

ZEN, ASKER = PlayerSpec.named("zen"), PlayerSpec.named("ask")


def listed(profile):
    return [(draft.name, draft.spec, draft.unsaved) for draft in StrategyDrafts(profile, PlayerSpec()).drafts]


def test_drafts_outlive_the_workshop_through_saving_renaming_and_deleting():
    profile = Profile.unsaved()
    workshop = StrategyDrafts(profile, PlayerSpec())
    first, second = workshop.drafts[0], workshop.add("Vera", ZEN)
    workshop.save(first)
    assert listed(profile) == [("My strategy", PlayerSpec(), False), ("My Vera", ZEN, True)]
    first.spec = ASKER
    workshop.rename(first, " Al  Ng ")
    workshop.delete(second)
    assert (listed(profile), saved_players(profile)) == ([("Al Ng", ASKER, True)], {"Al Ng": PlayerSpec()})
    workshop.delete(first)
    assert listed(profile) == [("My strategy", PlayerSpec(), True)]


@pytest.mark.parametrize("name", ["", "x" * 41, "Hi-Lo", "otis", "me.TOML", "my STRATEGY"])
def test_a_name_must_find_one_player(name):
    workshop = StrategyDrafts(Profile.unsaved(), PlayerSpec())
    with pytest.raises(InputError):
        workshop.rename(workshop.add("Al", ZEN), name)
    added = workshop.add(name, ZEN)
    workshop.rename(added, added.name)
    assert len({draft.name.casefold() for draft in workshop.drafts}) == 3


def test_a_player_that_cannot_be_read_blocks_no_other_and_is_not_overwritten():
    profile, gone = Profile.unsaved(), '{"play": "a plug-in"}'
    profile.run("INSERT INTO players VALUES ('My strategy', ?)", gone)
    Stored("player drafts", dict[str, str], {}).write(profile, {"Half done": gone})
    workshop = StrategyDrafts(profile, PlayerSpec())
    workshop.save(workshop.drafts[0])
    assert list(saved_players(profile)) == ["My strategy 2"]
    assert StrategyDrafts(profile, PlayerSpec()).unreadable == ["My strategy", "Half done"]


def test_what_is_imported_is_put_to_use():
    chart = (GridRow(Row("H", 16), ("S",) * 10),)
    assert with_imported(PlayerSpec.named("dealer"), Imported(chart)) == PlayerSpec("chart", chart=chart)
    spec = with_imported(PlayerSpec(), Imported(chart, PUBLISHED, parse_ramp("1:3"), 25_00))
    assert (spec.play, spec.chart, spec.indices, spec.betting.describe()) == (
        "hi-lo", chart, PUBLISHED, "bets $25 and up to $75 as the count rises"
    )  # fmt: skip


def test_seating_a_player_adds_a_seat_or_brings_its_own_up_to_date():
    seating = Seating(seated(seats=[character(name) for name in list(CHARACTERS)[:4]]).own)
    seating.seat("My long-named strategy", PlayerSpec())
    seating.seat("My long-named strategy", ZEN)
    seating.seat("My long-named strategy 2", PlayerSpec())
    seating.seat("Helper", ASKER)
    assert [seat.spec for seat in seating.change().setup.seats[4:]] == [ZEN, PlayerSpec(), None]
    assert seating.seats[-1] == replace(YOU, assistant=ASKER)
    with pytest.raises(InputError, match="seats are taken"):
        seating.seat("One more", ZEN)


def test_a_file_whose_seats_are_no_table_changes_nothing():
    seating = Seating(seated().own)
    before = seating.as_file()
    with pytest.raises(InputError, match="Two seats"):
        seating.take_table(TableFile(replace(before.rules, decks=1), (FileSeat("You", ZEN, None, 5), FileSeat("You"))))
    assert seating.as_file() == before
