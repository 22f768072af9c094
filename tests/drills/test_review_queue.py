import contextlib
import random
import sqlite3
from collections import Counter

import pytest

from bjdesk.drills import review_queue
from bjdesk.drills.practice import hard_deal
from bjdesk.engine.hand import Hand
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.folders import FILE_NAME
from bjdesk.storage.people import person_id
from bjdesk.storage.profile import Profile
from bjdesk.storage.review_cards import all_cards, read_card, save_card
from tests.playing import ROOT, YOU

NOW, DAY = 1_800_000_000, 86_400
STRIP = Rules.parse("vegas-strip")


def graded(profile, row, upcard, action, advised, standard="b", *, cost=100, rules=STRIP):
    person_id(profile, YOU.person)
    number = profile.run("INSERT INTO rounds VALUES (NULL, 1, 0, ?, '0', '', 0, '', '', 0)", format_rules(rules))
    profile.run("INSERT INTO spots VALUES (?, 0, 1, 1, 1000, 0, 0)", number)
    values = number, row, upcard, standard, action, advised, cost
    profile.run("INSERT INTO decisions VALUES (?, 0, 1, ?, ?, 0, ?, ?, ?, 1, ?)", *values)
    review_queue.queue_mistakes(profile, NOW)


def learnt(profile, key, reviews):
    now = NOW
    for _ in range(reviews):
        review_queue.note_right(profile, key, now)
        now = read_card(profile, key).due
    return now - NOW


@pytest.mark.parametrize(
    ("mistake", "keys"),
    [
        (("H12", 2, "S", "H"), ["basic H12 2"]),
        (("S18", 4, "H", "S"), ["basic S18/3 4"]),  # two cards would have doubled
        (("H20", 4, "H", "S"), ["basic H20/3 4"]),
        (("insurance", 1, "I", "N"), ["basic insurance 1"]),
        (("insurance", 1, "N", "I", "i"), ["indices insurance 1 I"]),
        (("H12", 2, "H", "S", "i"), ["indices H12 2 S"]),
        (("H14", 6, "H", "S", "i"), ["basic H14 6"]),
        (("H14", 10, "R", "N"), ["basic H14 10 early"]),
        (("H12", 2, "H", "S", "p"), []),
        (("H11", 6, "H", "D", "p"), ["basic H11 6"]),
    ],
)
def test_a_mistake_at_the_table_becomes_the_card_that_teaches_it(mistake, keys):
    profile = Profile.unsaved()
    graded(profile, *mistake)
    assert [card.key for card in all_cards(profile)] == keys


def test_cards_are_due_at_once_and_the_dearest_comes_first():
    profile = Profile.unsaved()
    for cost in 10, 40, None:
        graded(profile, "H12", 2, "S", "H", cost=cost)
    graded(profile, "H11", 6, "H", "D", cost=330)
    assert [card[:4] for card in all_cards(profile)] == [("basic H11 6", NOW, 0.33, 1), ("basic H12 2", NOW, 0.04, 3)]


def test_the_mistakes_of_an_old_profile_get_in_once(home):
    home.mkdir()
    with contextlib.closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript((ROOT / "tests/data/profile-v1.sql").read_text(encoding="utf-8"))
    with contextlib.closing(Profile.open(home)) as profile:
        for _ in range(2):
            review_queue.queue_mistakes(profile, NOW)
            assert sum(review_queue.misses(profile).values()) == 17


def test_right_answers_space_a_card_out_and_a_dear_one_returns_sooner():
    profile = Profile.unsaved()
    review_queue.note_miss(profile, "cheap", NOW, 0.001)
    review_queue.note_miss(profile, "dear", NOW, 0.5)
    assert learnt(profile, "cheap", 5) > 2 * learnt(profile, "dear", 5) > 4 * DAY
    waiting = read_card(profile, "dear")
    review_queue.note_right(profile, "dear", NOW + 1)
    assert read_card(profile, "dear") == waiting
    review_queue.note_miss(profile, "dear", waiting.due - 5)
    assert read_card(profile, "dear")[1:4] == (waiting.due - 5, 0.5, 2)


def test_a_card_whose_schedule_is_unreadable_starts_again():
    profile = Profile.unsaved()
    review_queue.note_miss(profile, "key", NOW)
    save_card(profile, read_card(profile, "key")._replace(card="{}"))
    assert learnt(profile, "key", 1) == 600


def test_the_practice_table_deals_hard_and_missed_hands():
    profile, rng = Profile.unsaved(), random.Random(1)
    review_queue.note_miss(profile, "basic H14/3 8", NOW, times=4)
    deals = [hard_deal(profile, STRIP, rng) for _ in range(300)]
    hands = [(Hand((first, second)), up.value) for first, up, second in deals]
    plain = [hand for hand, _ in hands if not (hand.soft or hand.pair or 8 < hand.total < 17)]
    assert len(plain) < 30
    assert Counter((hand.total, hand.soft, up) for hand, up in hands).most_common(1)[0][0] == (14, False, 8)
    assert not any(hand.natural for hand, _ in hands)
