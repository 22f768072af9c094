"""The named opponents play as their cards say, wear their own faces, and take no saved player's name."""

import contextlib

import pytest

from bjdesk import folders
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.files.player_file import is_built_in, load_player
from bjdesk.files.table_file import FileSeat, TableFile, load_table, save_table
from bjdesk.game.setup import DEFAULT_NAME
from bjdesk.players.characters import BIOS, CHARACTERS, RESERVED_NAMES
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.faces import FACES, OWN_FACES, face_of
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.players import save_player
from bjdesk.storage.profile import Profile
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.strategy.situation import Situation
from tests.playing import play

RULES = Rules.parse("vegas-strip")


def test_each_character_has_a_story_and_a_face_of_their_own():
    assert list(BIOS) == list(CHARACTERS)
    assert len(set(FACES)) == len(FACES)


@pytest.mark.parametrize(
    ("name", "cards", "actions", "expected"),
    [
        ("Roxy", "T 9 K 9", "", "P"),
        ("Roxy", "5 T 5 9", "", "P"),
        ("Roxy", "5 T 3 9", "", "D"),
        ("Roxy", "2 T 3 9 4", "H", "H"),
        ("Roxy", "T 6 3 9", "", "S"),
        ("Theo", "T T 6 9", "", "S"),
        ("Theo", "T 7 2 9 3", "H", "S"),
        ("Theo", "T 7 4 9", "", "H"),
        ("Theo", "A 7 5 9", "", "H"),
        ("Celeste", "T 7 6 9", "", "H"),
    ],
)
def test_the_habits_on_a_card_show_in_play(name, cards, actions, expected):
    decision = play(cards, actions, "vegas-strip").round.decision
    situation = Situation(RULES, decision.turn, decision.legal, SeenCards(RULES.decks).view)
    assert CHARACTERS[name].player(ChartSource(RULES)).decide(situation, Stream(1)) == expected


@pytest.mark.parametrize("name", [name for name in CHARACTERS if name not in RESERVED_NAMES])
def test_a_saved_player_keeps_its_name_and_a_table_file_its_character(name, tmp_path):
    assert load_player(name.lower(), RULES).spec == CHARACTERS[name]
    table = TableFile(RULES, (FileSeat(name, CHARACTERS[name]),))
    save_table(tmp_path / "table.toml", table)
    folders.home().mkdir(exist_ok=True)
    with contextlib.closing(Profile.open(folders.home())) as profile:
        save_player(profile, name, PlayerSpec("dealer"))
    assert not is_built_in(name)
    assert load_player(name, RULES).spec == PlayerSpec("dealer")
    assert load_table(tmp_path / "table.toml") == table


def test_a_character_wears_their_own_face_and_anyone_else_the_one_chosen():
    chosen = {"Vera": "robot", "My bot": "panama"}
    assert face_of("Vera", False, chosen) == "vera"
    assert face_of("Vera", True, chosen) == "robot"
    assert face_of("My bot", False, chosen) == "panama"


def test_a_name_with_no_known_face_always_gets_the_same_one():
    assert face_of("Ann", True, {"Ann": "../icon"}) == face_of("Ann", True, {}) in OWN_FACES
    assert face_of(DEFAULT_NAME, True, {}) == "fox"  # which presumes nothing about the person
