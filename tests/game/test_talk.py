"""Table talk is true, brief, seldom and never repeated; faces follow only what is on show."""

import functools
import itertools
import random
import re
from collections import Counter

import pytest

from bjdesk.engine import events
from bjdesk.engine.events import DEALER
from bjdesk.engine.rules import Rules
from bjdesk.engine.shoe import Shoe
from bjdesk.game.table_state import TableState
from bjdesk.game.talk import DEALER_VOICE, PLAIN_VOICE, TableTalk, expression_of, voices
from bjdesk.game.talk_moments import Moment, MomentFinder
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.faces import Expression
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.people import Person
from bjdesk.strategy.table import Seat, Table
from tests.playing import play

LINES = [(line, voice, moment) for voice, table in voices().items() for moment in table for line in table[moment]]
SOURCE = {line: (voice, moment) for line, voice, moment in LINES}
YOU, VERA = Person("You", True), Person("Vera", False)
TABLES = [
    ("Vera", "You", "Otis"),
    ("Marco", "June", "Hugo", "You", "Dice", "Roxy", "Theo"),
    ("Imani", "Celeste", "You", "My bot"),
]
WIN, LOSS, TIE, DEALER_BLACKJACK = ("T T T 9", "S"), ("T T 8 9", "S"), ("T T 9 9", "S"), ("T T 9 A", "")


@functools.cache
def evening(names, seed=1, rounds=300):
    """Each remark of some seeded play, with its round."""
    rules = Rules.parse("vegas-strip")
    charts = ChartSource(rules)
    seats = [Seat(name, CHARACTERS.get(name, PlayerSpec()).player(charts)) for name in names]
    table = Table(rules, seats, dict.fromkeys(names, 1000_00) | {"You": 100_000_00}, seed)
    people = {seat: Person(name, name == "You") for seat, name in enumerate(names)}
    state, talk = TableState(rules, people, table.bankrolls, table.shoe), TableTalk(random.Random(seed))
    said = []
    for number in range(rounds):
        for event in table.deal({}) + table.play_computers():
            state.apply(event)
            if remark := talk.observe(event, state):
                said.append((number, remark))
    return said


def table_of(*people, bankroll=1000_00):
    return TableState(Rules.parse("6D"), dict(enumerate(people)), {who.name: bankroll for who in people}, Shoe(6, 1))


def shown(state, *rounds):
    """Each event of rounds given as cards and actions, once it has been applied."""
    for cards, actions in rounds:
        for event in play(cards, actions, seats=len(state.seats)).round.events:
            state.apply(event)
            yield event


def moments(state, *rounds):
    """Those of the last round."""
    finder, found = MomentFinder(), set()
    for event in shown(state, *rounds):
        found = set() if isinstance(event, events.RoundStarted) else found
        found |= {cue.moment for cue in finder.cues(event, state)}
    return found


def heard(talk, state, *rounds):
    remarks = (talk.observe(event, state) for event in shown(state, *rounds))
    return [SOURCE[remark.words][1] for remark in remarks if remark]


def test_everyone_has_a_voice_and_every_moment_a_line():
    assert set(voices()) == {*CHARACTERS, DEALER_VOICE, PLAIN_VOICE}
    assert {moment for _, _, moment in LINES} == set(Moment)
    assert all(count >= 35 for voice, count in Counter(voice for _, voice, _ in LINES).items() if voice != PLAIN_VOICE)


def test_lines_are_short_and_distinct_and_urge_nothing():
    assert len(SOURCE) == len(LINES)
    assert [line for line in SOURCE if len(line) > 48] == []
    urging = re.compile(r"\b(bets?|betting|raise|due|overdue|next|bound to|true count|the count|high cards)\b", re.I)
    assert [line for line in SOURCE if urging.search(line)] == []


@pytest.mark.parametrize("names", TABLES)
def test_an_evening_has_a_remark_every_three_or_four_rounds_and_no_repeat(names):
    said = evening(names)
    assert 300 / 4.5 <= len(said) <= 300 / 3
    assert len({remark.words for _, remark in said}) == len(said)
    assert len({number for number, _ in said}) == len(said)
    assert sum(number >= 200 for number, _ in said) >= 18


@pytest.mark.parametrize("names", TABLES)
def test_each_speaks_in_their_own_voice_and_nobody_for_the_person(names):
    spoke = {(remark.seat, SOURCE[remark.words][0]) for _, remark in evening(names)}
    others = {(seat, name if name in CHARACTERS else PLAIN_VOICE) for seat, name in enumerate(names) if name != "You"}
    assert spoke == {(DEALER, DEALER_VOICE), *others}


def test_talk_follows_its_own_random_source_alone():
    before = random.getstate()
    assert evening.__wrapped__(TABLES[0], rounds=40) == [said for said in evening(TABLES[0]) if said[0] < 40]
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("who", "rounds", "expected"),
    [
        (VERA, [("T T T 6 5", "S")], "loss bad_beat"),
        (VERA, [("T T 9 6 5", "S")], "loss"),
        (VERA, [("T T T A", "")], "loss dealer_blackjack"),
        (VERA, [("T 2 9 4 5 T", "S")], "loss dealer_long_21"),
        (VERA, [("A 9 K 9", "")], "blackjack"),
        (VERA, [("A T K A", "")], "push dealer_blackjack"),
        (VERA, [("T A 9 K", "I")], "insurance_won dealer_blackjack"),
        (VERA, [("6 9 5 9 T", "D")], "double_won"),
        (VERA, [("6 9 5 9 2", "D")], "double_lost"),
        (VERA, [("T 6 6 T T", "S")], "win stiff_won dealer_bust"),
        (VERA, [("T 9 8 9 2", "H S")], "win daring_hit"),
        (VERA, [("A 9 7 9 2", "H S")], "win"),
        (VERA, [("T 9 8 9 9", "H")], "bust"),
        (VERA, [("T 9 K 9 9 7", "P S S")], "split_tens"),
        (VERA, [WIN] * 4, "win winning_streak"),
        (VERA, [WIN] * 5, "win"),
        (VERA, [WIN, WIN, TIE, WIN, WIN], "win"),
        (VERA, [LOSS] * 4, "loss losing_streak"),
        (VERA, [*[LOSS] * 4, WIN], "win comeback"),
        (YOU, [("T 9 K 9 9 7", "P S S")], "your_split_tens"),
        (YOU, [("8 9 8 9 T T", "P S S")], ""),
        (YOU, [("2 9 3 9 4 5 7", "H H H")], "your_long_21 your_win"),
        (YOU, [("2 9 3 9 9 7", "H H")], "your_win"),
        (YOU, [("A 9 K 9", "")], "your_blackjack"),
        (YOU, [("T T T 6 5", "S")], "your_bad_beat"),
        (YOU, [("T 9 8 9 9", "H")], ""),
        (YOU, [LOSS] * 4, ""),
        (YOU, [WIN] * 4, "your_win your_streak"),
        (YOU, [DEALER_BLACKJACK] * 2, "dealer_blackjack"),
        (YOU, [DEALER_BLACKJACK, WIN] * 2 + [DEALER_BLACKJACK], "dealer_blackjack third_dealer_blackjack"),
        (YOU, [DEALER_BLACKJACK] * 2 + [TIE] * 30 + [DEALER_BLACKJACK], "dealer_blackjack"),
    ],
)
def test_a_moment_is_found_just_when_it_happened(who, rounds, expected):
    assert moments(table_of(who), *rounds) == set(expected.split())


def test_an_opponent_is_broke_only_below_the_minimum_bet():
    assert Moment.BROKE in moments(table_of(VERA, bankroll=10_00), LOSS)
    assert Moment.BROKE not in moments(table_of(VERA, bankroll=100_00), LOSS)


def test_one_spot_is_not_cheered_when_the_person_lost_on_the_whole():
    assert moments(table_of(YOU, YOU), ("T 6 T T 5 9 2", "S D")) == set()


def test_a_rare_moment_is_answered_straight_after_another_but_a_common_one_waits():
    tens = ("T 9 K 9 9 7", "P S S")
    assert heard(TableTalk(), table_of(YOU), tens, tens, WIN) == [Moment.YOUR_SPLIT_TENS] * 2


def test_silence_is_better_than_a_repeat():
    lines = voices()[DEALER_VOICE][Moment.YOUR_PUSH]
    assert heard(TableTalk(), table_of(YOU), *[TIE] * 120) == [Moment.YOUR_PUSH] * len(lines)


def test_a_streak_does_not_carry_to_another_table_or_over_unseen_rounds(monkeypatch):
    monkeypatch.setattr("bjdesk.game.talk.voices", lambda: {DEALER_VOICE: {Moment.YOUR_STREAK: [four]}})
    four = voices()[DEALER_VOICE][Moment.YOUR_STREAK][0]
    assert heard(TableTalk(), table_of(YOU), *[WIN] * 4) == [Moment.YOUR_STREAK]
    talk, state = TableTalk(), table_of(YOU)
    assert heard(talk, table_of(YOU), *[WIN] * 3) + heard(talk, state, *[WIN] * 3) == []
    list(shown(state, LOSS))
    assert heard(talk, state, WIN) == []


def looks(cards, actions, seat, people=(YOU,)):
    """The expressions that a round goes through."""
    state = table_of(*people)
    return " ".join(
        look for look, _ in itertools.groupby(expression_of(state, seat) for _ in shown(state, (cards, actions)))
    )


@pytest.mark.parametrize(
    ("cards", "actions", "player", "dealer"),
    [
        (*WIN, "calm happy", "calm happy"),
        (*LOSS, "calm sad", "calm"),
        (*TIE, "calm", "calm"),
        (*DEALER_BLACKJACK, "calm surprised sad", "calm sad"),
        ("T 6 6 T T", "S", "calm happy", "calm surprised happy"),
        ("T 9 8 9 9", "H", "calm sad", "calm"),
        ("A T K A", "", "calm happy surprised calm", "calm sad"),
    ],
)
def test_expressions_follow_the_round(cards, actions, player, dealer):
    assert (looks(cards, actions, 0), looks(cards, actions, DEALER)) == (player, dealer)


def test_the_neighbours_stare_at_split_tens():
    assert looks("T 9 9 K 9 9 9 7", "P S S S", 1, (YOU, VERA)) == "calm surprised calm"


def test_no_face_gives_the_hole_card_away():
    for hole in "A6":
        state = table_of(YOU)
        for event in shown(state, (f"T T 9 {hole}", "" if hole == "A" else "S")):
            if isinstance(event, events.HoleShown):
                break
            assert {expression_of(state, seat) for seat in (0, 5, DEALER)} == {Expression.CALM}
