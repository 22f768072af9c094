import random
from dataclasses import replace

from bjdesk.engine import events
from bjdesk.game.tournaments import records, wording
from bjdesk.game.tournaments.shown import ShownEvent, hand_after
from bjdesk.storage.profile import Profile
from bjdesk.storage.tournaments import read_tournament_hands
from bjdesk.tournament import happenings as told
from bjdesk.tournament.entrants import Entrant
from bjdesk.tournament.event import Due, Tournament
from bjdesk.tournament.formats import EventFormat
from bjdesk.tournament.leaderboard import leaderboard
from bjdesk.tournament.state import BetMove

RULES = "6D S17 LS MIN25 MAX500", "2D H17 ES ENHC MIN25 MAX500"


def played_at_random(seed):
    rng = random.Random(seed)
    terms = EventFormat(rule_words=RULES[seed % 2], seats=4, hands=4, chips=600_00, knockouts=(1,), secret_bets=4)
    record = records.new_event("Test", "A", terms, [Entrant(name) for name in "ABCD"])
    event = Tournament(replace(record.state, seed=seed, button=0))
    while event.due:
        if event.due is Due.BET:
            most = event.bet_situation().bankroll // 100 * 100
            secret = bool(event.chairs[event.seat].secret_bets) and rng.random() < 0.5
            event.apply(BetMove(min(rng.choice([25_00, 25_00, 400_00]), most), secret))
        else:
            event.apply(rng.choice(event.situation().legal))
    return replace(record, state=event.state), event


def test_what_is_shown_keeps_the_true_chips_through_secrets_knock_outs_and_play_offs():
    met = set()
    for seed in range(40):
        record, event = played_at_random(seed)
        shown = ShownEvent(event.rules, record.state.entrants)
        for happened in event.history:
            if isinstance(happened, told.HandOpened) and happened.number > 1:
                assert {(at.seat, at.chips) for at in shown.board} == {(at.seat, at.chips) for at in happened.board}
            shown.apply(happened)
            met.add(type(happened))
            assert min(shown.table.bankrolls.values()) >= 0
            assert not any(
                hand.hand.stake
                for seat in shown.secret & set(shown.table.spots)
                for hand in shown.table.spots[seat].hands
            )
            assert "$0." not in wording.table_text(shown).partition("Dealer:")[2]
        assert [at.place for at in sorted(shown.board, key=lambda at: at.seat)] == list(event.places)
        assert wording.plaque(shown).words == "ABCD"[event.places.index(1)]
    assert {told.PlayOffOpened, told.SeatOut, told.SecretShown, events.InsuranceSettled} <= met


def test_a_stored_hand_ends_on_the_chips_that_it_paid():
    profile = Profile.unsaved()
    for seed in range(15):
        record, event = played_at_random(seed)
        for hand in read_tournament_hands(profile, records.finish_event(profile, record, event).id):
            table = hand_after(event.rules, record.state.entrants, hand, len(hand.events))
            assert list(table.bankrolls.values()) == [
                chips + table.net_of(name) for name, chips in zip(hand.names, hand.chips, strict=True)
            ]
            assert all(table.spots[seat].hands[0].hand.initial_bet == bet for seat, bet in hand.secrets)
    profile.close()


def test_the_gap_is_to_last_place_while_a_knock_out_is_near():
    shown = ShownEvent(EventFormat().rules, map(Entrant, "ABC"))
    shown.apply(told.TableOpened(tuple("ABC"), final=False))
    board = leaderboard({0: 1200_00, 1: 1000_00, 2: 900_00}, [0, 1, 2], [], 1)
    gaps = []
    for number in 5, 6:
        shown.apply(told.HandOpened(number, 30, (0, 1, 2), board, 1, (8,), play_off=False))
        gaps.append([wording.gap_text(shown, seat) for seat in (1, 2)])
    assert gaps == [["$200 behind 1st place", "$300 behind 1st place"], ["$100 clear of last place", "Last, by $100"]]
