import pickle
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.errors import IllegalActionError, InputError
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.streams import Stream
from bjdesk.game.table_state import TableState
from bjdesk.players import plugin
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.people import Person
from bjdesk.tournament import happenings as told
from bjdesk.tournament.circuit import CIRCUIT
from bjdesk.tournament.computers import Computers, skip_to_end
from bjdesk.tournament.entrants import Entrant, Level, Temper, draw_entrants
from bjdesk.tournament.event import Due, Tournament
from bjdesk.tournament.formats import KNOCKOUT, QUICK, TABLES_AND_FINAL, EventFormat
from bjdesk.tournament.leaderboard import Placing, leaderboard
from bjdesk.tournament.rules_of_thumb import held
from bjdesk.tournament.series import play_series
from bjdesk.tournament.state import BetMove, OtherTables, TournamentState


def people(terms, seed=1, button=0):
    return Tournament(TournamentState(terms, tuple(Entrant(f"P{n}") for n in range(terms.players)), seed, button))


def wild_move(event, stream):
    if event.due is Due.ACTION:
        legal = event.situation().legal
        return legal[stream.below(len(legal))]
    seen = event.bet_situation()
    wish = (0, 0, seen.bankroll, stream.below(seen.bankroll))[stream.below(4)]
    return BetMove(held(seen.rules, seen.bankroll, wish), bool(seen.standings.secret_bets) and stream.chance(0.5))


def played_wildly(terms, seed, button=0):
    event, stream = people(terms, seed, button), Stream(seed + 10**30)
    while event.due:
        event.apply(wild_move(event, stream))
    return event


def only(kind, happened):
    return [one for one in happened if isinstance(one, kind)]


@st.composite
def wild_events(draw):
    seats, hands = draw(st.integers(2, 7)), draw(st.integers(1, 6))
    advance = draw(st.integers(1, seats - 1))
    knockouts = [hand for hand in range(1, hands) if draw(st.booleans())][: seats - advance - 1]
    terms = EventFormat(
        rule_words=draw(st.sampled_from(["6D LS", "1D ES 6:5", "2D ENHC CSM"])) + " MIN25 MAX100",
        seats=seats,
        hands=hands,
        advance=advance,
        chips=draw(st.sampled_from([2500, 6000, 30_000])),
        knockouts=tuple(knockouts),
        secret_bets=draw(st.integers(0, 1)),
    )
    return played_wildly(terms, draw(st.integers(0, 10**6)), draw(st.integers(0, seats - 1)))


@settings(max_examples=40)
@given(wild_events())
def test_the_felt_can_follow_the_chips_by_fixed_seats(event):
    names = [entrant.name for entrant in event.state.entrants]
    shown = TableState(event.rules, {n: Person(name, True) for n, name in enumerate(names)}, {}, Shoe(1, 0))
    own = dict.fromkeys(range(len(names)), event.terms.chips)
    for happened in event.history:
        if isinstance(happened, told.HandOpened):
            hand = happened
            shown.bankrolls = {names[line.seat]: line.chips for line in hand.board}
            assert hand.play_off or {line.seat: line.chips for line in hand.board} == own
        elif isinstance(happened, events.Event):
            shown.apply(happened)
            if isinstance(happened, events.RoundEnded):
                assert min(shown.bankrolls.values()) >= 0
                own = own if hand.play_off else {seat: shown.bankrolls[names[seat]] for seat in own}
    assert only(told.TableClosed, event.history)[0].chips == tuple(own.values())


@settings(max_examples=40)
@given(wild_events())
def test_bets_and_cards_go_round_from_a_button_that_moves_on(event):
    starts = [at for at, one in enumerate(event.history) if isinstance(one, told.HandOpened)]
    seats, button = event.terms.seats, event.state.button - 1
    for start in starts:
        hand, rest = event.history[start], event.history[start:]
        still_in = {line.seat for line in hand.board if line.gap is not None}
        assert hand.order == tuple(s % seats for s in range(button + 1, button + 1 + seats) if s % seats in still_in)
        assert all(line.chips >= event.rules.min_bet for line in hand.board if line.seat in still_in)
        for kind in told.BetPlaced, events.CardDealt:
            assert tuple(one.seat for one in only(kind, rest)[: len(still_in)]) == hand.order
        button = hand.order[0]


@settings(max_examples=80)
@given(wild_events())
def test_just_enough_advance_and_ranks_follow_time_and_then_chips(event):
    places, closed = event.places, only(told.TableClosed, event.history)[0]
    assert sum(place <= event.terms.advance for place in places) == len(closed.advancing) == event.terms.advance
    assert all(place == 1 + sum(other < place for other in places) for place in places)
    hands = [hand for hand in only(told.HandOpened, event.history) if not hand.play_off]
    merit = [(sum(seat in hand.order for hand in hands), closed.chips[seat]) for seat in range(len(places))]
    played_off = {seat for opened in only(told.PlayOffOpened, event.history) for seat in opened.seats}
    for one, ours in enumerate(merit):
        for other, theirs in enumerate(merit):
            assert ours <= theirs or places[one] < places[other]
            assert ours != theirs or places[one] == places[other] or {one, other} <= played_off
    assert all(places[out.seat] == out.place for out in only(told.SeatOut, event.history))


def test_all_broke_at_once_play_off_with_fresh_chips():
    terms = EventFormat(seats=3, hands=5, chips=2500)
    event = next(
        event
        for event in (played_wildly(terms, seed) for seed in range(50))
        if only(told.TableClosed, event.history)[0].chips == (0, 0, 0)
    )
    play_off = next(hand for hand in only(told.HandOpened, event.history) if hand.play_off)
    assert (play_off.hands, {line.chips for line in play_off.board}) == (3, {2500})
    assert event.places.count(1) == 1


def test_the_lowest_stack_is_knocked_out_after_the_set_hands():
    event = played_wildly(EventFormat(seats=5, hands=5, chips=10**7, knockouts=(2, 4)), 3)
    hands = [hand for hand in only(told.HandOpened, event.history) if not hand.play_off]
    assert [len(hand.order) for hand in hands] == [5, 5, 4, 4, 3]
    first, _ = outs = only(told.SeatOut, event.history)
    assert [(out.place, out.knocked_out) for out in outs] == [(5, True), (4, True)]
    chips = {line.seat: line.chips for line in hands[2].board}
    assert chips[first.seat] == min(chips.values())


def test_every_step_resumes_to_the_same_place():
    event, stream = people(EventFormat(seats=3, hands=3, secret_bets=1)), Stream(10**30)
    while event.due:
        again = Tournament(pickle.loads(pickle.dumps(event.state)))
        assert (again.history, again.seat, again.standings()) == (event.history, event.seat, event.standings())
        event.apply(wild_move(event, stream))
    assert Tournament(event.state).places == event.places


def test_a_secret_bet_shows_nowhere_until_the_hand_is_settled():
    def seen(amount):
        event, views = people(EventFormat(seats=2, hands=2, secret_bets=1), seed), []
        event.apply(BetMove(amount, secret=True))
        views.append(event.bet_situation())
        event.apply(BetMove(2500))
        while event.due is Due.ACTION:
            situation = event.situation()
            views += [situation] * event.seat
            event.apply(next(a for a in (Action.INSURE, Action.DOUBLE, Action.STAY) if a in situation.legal))
        shown = event.history.index(told.SecretShown(0, amount))
        return views, event.history[:shown]

    for seed in range(40):  # noqa: B007
        assert seen(3000) == seen(20_000)


def test_a_refused_move_changes_nothing():
    event = people(EventFormat(seats=2, chips=10_000))
    for move, words in [
        (BetMove(10_100), "only \\$100"),
        (BetMove(100), "minimum"),
        (BetMove(2500, True), "open"),
        (Action.HIT, "not due"),
        (OtherTables((1, 2)), "not due"),
    ]:
        with pytest.raises(IllegalActionError, match=words):
            event.apply(move)
    assert (event.state.moves, event.due) == ("", Due.BET)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"seats": 1}, "from 2 to 7"),
        ({"seats": 8}, "from 2 to 7"),
        ({"advance": 6}, "at most 5"),
        ({"advance": 0}, "at least 1"),
        ({"hands": 0}, "from 1 to 200"),
        ({"chips": 2400}, "minimum bet of \\$25"),
        ({"knockouts": (12,)}, "before the last"),
        ({"knockouts": (3, 3)}, "each once"),
        ({"knockouts": (1, 2, 3, 4, 5)}, "at most 4"),
        ({"tables": 4, "advance": 2}, "8 players would reach a final"),
        ({"secret_bets": -1}, "secret bets"),
        ({"rule_words": "6D MIN50 MAX25"}, "above the maximum"),
    ],
)
def test_an_impossible_format_is_refused(changes, words):
    with pytest.raises(InputError, match=words):
        replace(QUICK, **changes)


def test_an_impossible_field_is_refused():
    with pytest.raises(InputError, match="first table"):
        people(TABLES_AND_FINAL)
    with pytest.raises(InputError, match="twice"):
        TournamentState(EventFormat(seats=2), (Entrant("A"), Entrant("A")), 1)
    with pytest.raises(InputError, match="fewer seats"):
        draw_entrants(replace(QUICK, tables=3), ["Ann"], [Level.NOVICE], 1)


def test_the_gap_is_to_the_place_that_advances():
    board = leaderboard({0: 900, 1: 1200, 2: 1000, 3: 0}, [0, 1, 2], [[3]], 2)
    assert board == (
        Placing(1, 1, 1200, 300),
        Placing(2, 2, 1000, 100),
        Placing(0, 3, 900, -100),
        Placing(3, 4, 0, None),
    )


def test_one_who_is_out_can_skip_the_other_tables_and_the_final():
    terms = replace(TABLES_AND_FINAL, hands=3, chips=20_000)
    entrants = draw_entrants(terms, ["Ann"], list(Level), 4)
    for seed in range(9):
        event = Tournament(TournamentState(terms, entrants, seed))
        computers = Computers(ChartSource(event.rules))
        while event.people_in:
            if not (event.mover and event.mover.is_person):
                slow = computers.slow_move(event)
                event.apply(pickle.loads(pickle.dumps(slow))() if slow else computers.move(event))
            else:
                bet = event.due is Due.BET and BetMove(held(event.rules, event.bet_situation().bankroll, 10**6))
                event.apply(bet or event.situation().legal[0])
        if event.due:
            break
    ended = Tournament(skip_to_end(event.state))
    _, final = only(told.TableOpened, ended.history)
    ranked = sorted(zip(ended.places, (one.name for one in entrants), strict=True))
    assert (ended.due, final.final, ended.places.count(1)) == (None, True, 1)
    assert {name for _, name in ranked[:4]} == set(final.names) and "Ann" not in final.names
    assert [place for place, _ in ranked[4:6]] == [5, 5]


def test_each_event_of_the_circuit_can_be_seated():
    for stop in (*CIRCUIT, replace(CIRCUIT[0], terms=KNOCKOUT)):
        entrants = draw_entrants(stop.terms, ["vera"], stop.levels, 1)
        assert Tournament(TournamentState(stop.terms, entrants, 1)).people_in
        assert "Vera" not in [entrant.name for entrant in entrants]


def test_a_bolder_novice_bets_more():
    def bet(temper):
        event = Tournament(TournamentState(EventFormat(seats=2), (Entrant("A", Level.NOVICE, temper), Entrant("B")), 1))
        return Computers(ChartSource(event.rules)).move(event).amount

    assert bet(Temper.CAUTIOUS) < bet(Temper.STEADY) < bet(Temper.BOLD)


@pytest.mark.parametrize("level", [Level.REGULAR, Level.EXPERT])
def test_the_skilled_beat_flat_bettors(level):
    field = [Entrant("A", level), *(Entrant(name, style=PlayerSpec()) for name in "BCD")]
    assert sum(result[0] for result in play_series(EventFormat(seats=4, hands=5), field, 20, 1, 1)) >= 10


def test_a_plug_in_sees_the_standings_and_cannot_sit_out(monkeypatch):
    asked = []

    class Watcher(plugin.Strategy):
        def bet(self, situation):
            asked.append(situation.standings)
            return 0

        def choose(self, situation):
            asked.append(situation.standings)
            return super().choose(situation)

    monkeypatch.setattr(plugin, "load_strategy", lambda name: Watcher)
    field = Entrant("A", Level.NOVICE), Entrant("B", style=PlayerSpec("plugin:watcher"))
    event = Tournament(skip_to_end(TournamentState(EventFormat(seats=2, hands=3), field, 1)))
    first, second = only(told.BetPlaced, event.history)[:2]
    assert (asked[0].rivals[0].bet, asked[0].hands_left, asked[0].own.name) == (first.amount, 3, "B")
    assert second.amount == 2500 and any(standings.own.hands for standings in asked)


def test_the_window_s_half_loads_no_numpy():
    program = """
import sys
from bjdesk.players.chart_source import ChartSource
from bjdesk.tournament import circuit, coach, computers, drill, entrants, event, formats, review, state
field = entrants.draw_entrants(formats.QUICK, (), list(entrants.Level), 1)
game = event.Tournament(state.TournamentState(formats.QUICK, field, 1))
players = computers.Computers(ChartSource(game.rules, wait=False))
while not players.slow_move(game):
    game.apply(players.move(game))
assert game.hand.number > 1 and "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
