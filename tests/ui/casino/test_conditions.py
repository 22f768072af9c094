import pytest
from PySide6.QtCore import Qt

from bjdesk.coach.round_grades import situations
from bjdesk.engine.events import DEALER
from bjdesk.game import chatter, guests, wrong_payouts
from bjdesk.game.launch import Launch, open_tables
from bjdesk.game.replay import try_again
from bjdesk.game.setup import SeatSetup
from bjdesk.game.talk import expression_of
from bjdesk.players.faces import Expression
from bjdesk.players.spec import PlayerSpec
from bjdesk.preferences import LIKE_A_CASINO, Conditions, CountChecks, DealerPace, Preferences, Speed
from bjdesk.storage.rounds import read_round
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.ui.felt.cards import CardSprite, TraySprite
from bjdesk.ui.felt.labels import BadgeSprite
from bjdesk.ui.table.model import Phase
from tests.playing import YOU

Key = Qt.Key
BOT = SeatSetup("Bot", PlayerSpec())
PITCHED = "Kh 5s 7d Qh 6s Tc 9c"  # Bot stays on K Q; you have 5 6 against a 7, over a ten


def under(**conditions):
    return {"conditions": Conditions(**conditions), "show_running_count": True, "show_log": True}


def sprites(you, kind):
    return [placed.sprite for placed in you.window.play.view.animator.placements if isinstance(placed.sprite, kind)]


def all_words(you):
    play = you.window.play
    badges = " ".join(badge.total for badge in sprites(you, BadgeSprite))
    log = play.side.log.toPlainText().split("Bets:")[-1]
    return " ".join([log, you.prompt, play.view.accessibleDescription(), badges, play.side.coach.hand.text()])


def names(you):
    return [person.name for person in you.model.state.seats.values()]


def news(you):
    return you.window.play.casino_strip.news.text()


def play_round(you):
    you.press(" ")
    while you.model.phase is not Phase.BETTING:
        you.press("n", "s", "y")


def test_a_casual_player_meets_none_of_it(sit):
    you = sit(seats=(BOT, YOU))
    you.press("wafxm")
    assert not you.window.play.casino_strip.isVisible()
    assert (names(you), you.model.watching, you.model.session.table.shoe_number) == (["Bot", "You"], False, 0)


def test_the_page_is_in_learn_and_its_preset_is_kept(sit):
    you = sit()
    you.window.menus.learn.trigger()
    you.click(you.window.learn_bar.buttons[you.window.menus.learn_pages[-1]])
    you.click(you.page.preset)
    assert Preferences.load(you.model.session.profile).conditions == LIKE_A_CASINO
    assert "Only for one or two decks" in you.page.pitch_note.text()
    you.page.bets.click()
    you.click(you.page.all_off)
    assert not you.model.settings.now.grade_bets
    you.page.chatter.click()
    assert you.model.settings.now.conditions == Conditions(chatter=True)
    you.click(you.page.play)
    assert you.window.pages.at_table


def test_hidden_totals_are_nowhere_in_words(sit):
    you = sit("8h 9d 6s 8c Ks", prefer=under(hide_totals=True))
    you.press(" d")
    assert you.prompt.startswith("Double on this hand?")
    you.press(Key.Key_Escape)
    assert "14" not in all_words(you)
    assert "against a 9" in you.prompt
    you.press("h")
    assert "Bust" in all_words(you)
    assert not any(total in all_words(you) for total in ("24", "17"))


def test_pitched_cards_count_only_once_they_are_shown(sit):
    you = sit(PITCHED, rules="2D", seats=(BOT, YOU), prefer=under(face_down=True))
    you.press(" ")
    assert you.window.play.count_strip.running.figure.text() == "+2"
    assert sorted(str(card.card) for card in sprites(you, CardSprite) if card.card) == ["5s", "6s", "7d"]
    assert not any(word in all_words(you).lower() for word in ("king", "queen", "20"))
    assert "two cards face down" in all_words(you)
    assert expression_of(you.model.state, 0) is Expression.CALM
    coached = you.model.situation
    assert sum(coached.shoe.seen) == 3
    resumed = open_tables(you.model.session.profile, Launch()).practice
    assert (resumed.situation, resumed.state().spots[0].hands[0].hand.cards) == (coached, ())
    you.press("sy")
    assert you.window.play.count_strip.running.figure.text() == "−1"
    assert "Bot turns over" in all_words(you).replace("\u2068", "").replace("\u2069", "")
    assert you.hands(0) == ["K Q"]
    [(_, _, graded, _)] = situations(read_round(you.model.session.profile, 1).record)
    assert graded.shoe == coached.shoe


@pytest.mark.parametrize(
    ("cards", "shown"),
    [("K 5 7 6 6 T K", ["K 6 K"]), ("K 5 7 A 6 T", ["K A"]), ("5 5 7 6 6 T 2", ["5 6 2"]), ("K 5 7 3 6 T 5", ["5"])],
)
def test_a_bust_a_blackjack_and_a_double_are_turned_up_but_not_a_hit(sit, cards, shown):
    you = sit(cards, rules="1D", seats=(BOT, YOU), prefer=under(face_down=True))
    you.press(" ")
    assert you.hands(0) == shown
    assert sum(you.model.situation.shoe.seen) == 3 + len(shown[0].split())


def test_a_shoe_is_never_pitched(sit):
    you = sit(PITCHED, rules="6D", seats=(BOT, YOU), prefer=under(face_down=True))
    you.press(" ")
    assert you.hands(0) == ["K Q"]


def test_players_come_and_go_and_the_bet_the_count_and_the_set_up_stay(sit, monkeypatch):
    monkeypatch.setattr(guests, "MOVE_CHANCE", 1)
    you = sit(seats=(BOT, YOU), seed=3, rules="8D", prefer=under(guests=True))
    you.window.app.casino.rng.seed(1)
    you.model.set_bet(35_00)
    tables = set()
    for _ in range(12):
        play_round(you)
        tables.add(tuple(names(you)))
        assert list(you.model.slip.bets.values()) == [35_00]
    log = you.window.play.side.log.toPlainText()
    assert all(words in log for words in ("sits down", "leaves the table", "takes a break"))
    assert len(tables) > 2
    assert len(you.model.state.seen) == 12
    assert you.model.state.seen_cards.view == you.model.session.table.view
    assert you.model.session.saved.setup.seats == (BOT, YOU)
    you.prefer(conditions=Conditions())
    for _ in range(4):
        play_round(you)
    assert names(you) == ["Bot", "You"]


def test_a_hurried_dealer_calls_for_a_play_and_deals_a_slow_bettor_out(sit):
    you = sit(PITCHED, seats=(BOT, YOU), prefer=under(dealer=DealerPace.FAST))
    dealer = you.window.app.casino.dealer
    dealer.wait(60_000)
    assert you.model.state.rounds == 0
    you.press(" ")
    dealer.wait(4000)
    assert (you.model.phase, you.window.play.view.remark.seat) == (Phase.DECIDING, DEALER)
    you.press("sy")
    funds = you.bankroll
    for _ in range(5):
        dealer.wait(7000)
    assert (you.model.state.rounds, you.bankroll) == (3, funds)
    assert "dealt without you" in news(you)


@pytest.mark.parametrize("screen", ["casino", "preferences"])
def test_the_dealer_waits_behind_a_page_or_a_dialog(sit, screen):
    you = sit(PITCHED, seats=(BOT, YOU), prefer=under(dealer=DealerPace.FAST))
    you.press(" sy")
    you.open(screen)
    you.window.app.casino.dealer.wait(60_000)
    assert you.model.state.rounds == 1


def test_the_dealer_speeds_up(sit, monkeypatch):
    you, hastes = sit(seed=1, prefer=under(dealer=DealerPace.BRISK)), []
    monkeypatch.setattr(you.model, "set_haste", hastes.append)
    for _ in range(3):
        play_round(you)
    assert 1 > hastes[0] > hastes[-1]


def test_chatter_comes_once_a_round(sit, monkeypatch):
    monkeypatch.setattr(chatter, "CHATTER_CHANCE", 1)
    you = sit(PITCHED, seats=(BOT, YOU), prefer=under(chatter=True) | {"table_talk": False})
    you.press(" sy")
    assert all_words(you).count(" says: ") == 1


@pytest.mark.parametrize(("cards", "due"), [("A 9 K 9", 15_00), ("K 9 K 9", 10_00), ("K 9 8 9", 0)])
@pytest.mark.parametrize("ending", ["caught", "dealt", "left"])
def test_a_wrong_payout_is_only_shown_and_always_put_right(sit, monkeypatch, cards, due, ending):
    monkeypatch.setattr(wrong_payouts, "WRONG_PAYOUT_CHANCE", 1)
    you = sit(f"{cards} 5 5 5 5", prefer=under(wrong_payouts=True))
    start, session = you.bankroll, you.model.session
    you.press(" s")
    assert you.bankroll != start + due == session.table.bankrolls["You"]
    assert you.model.gains["You"] == you.bankroll - start
    assert read_round(session.profile, 1).record.summary().spots[0].net == due
    if ending == "left":
        you.window.app.casino.payouts.expiry.timeout.emit()
    else:
        you.press("m" if ending == "caught" else " ")
    assert you.bankroll == start + due - 10_00 * (ending == "dealt")
    assert you.model.gains["You"] == due
    assert news(you).startswith("Caught!" if ending == "caught" else "Missed.")


def test_watching_goes_on_until_the_person_joins(sit, qtbot):
    you = sit(seed=2, prefer=under(moves=True))
    start = you.bankroll
    you.press("w")
    qtbot.waitUntil(lambda: you.model.state.rounds >= 3)
    you.click(you.window.play.casino_strip.watch)
    assert (you.bankroll, you.model.watching, you.model.state.human_spots) == (start, False, [])
    you.press(" ")
    assert you.model.state.human_spots


def test_a_watcher_walks_to_a_fresh_shoe_in_the_middle_of_a_round(sit, qtbot):
    you = sit(seats=(BOT, YOU), prefer={**under(moves=True), "speed": Speed.NORMAL})
    you.press("w")
    qtbot.waitUntil(lambda: you.model.state.in_round)
    you.press("f")
    assert (you.model.state.in_round, you.model.state.discards <= 1, you.model.watching) == (False, True, True)


def test_a_check_holds_a_watched_table(sit, qtbot):
    you = sit(seats=(BOT, YOU), seed=2, prefer=under(moves=True) | {"count_checks": CountChecks.ALWAYS})
    you.press("w")
    qtbot.waitUntil(lambda: you.window.app.counter.checking)
    qtbot.wait(60)
    assert you.model.state.rounds == 1


def test_a_hand_is_added_and_dropped_within_the_shoe(sit):
    you = sit(PITCHED, seats=(BOT, YOU), prefer=under(moves=True))
    you.press(" a")
    assert (names(you), news(you)) == (["Bot", "You"], "Wait until this round is over.")
    you.press("sy")
    seen = you.model.state.seen_cards.view
    you.click(you.window.play.casino_strip.add)
    assert (you.model.slip.bets, you.model.state.seen_cards.view) == ({1: 10_00, 2: 10_00}, seen)
    play_round(you)
    assert you.model.state.human_spots == [1, 2]
    you.press("xx")
    assert names(you) == ["Bot", "You"]
    assert "only hand" in news(you)


def test_an_opponent_whose_ramp_spreads_plays_its_extra_hand(sit):
    spreader = SeatSetup("Bot", PlayerSpec("hi-lo", Betting(BetStyle.RAMP, ramp=parse_ramp("2:2x3"))))
    you = sit("5 6 4 6 5 6 6 5", rules="1D", seats=(spreader, YOU))
    play_round(you)
    assert list(you.model.state.spots) == [0, 2]
    play_round(you)
    session = you.model.session
    first, second = (read_round(session.profile, number).record for number in (1, 2))
    assert [(spot.person.name, spot.bet) for spot in second.spots] == [("Bot", 30_00), ("Bot", 30_00), ("You", 10_00)]
    assert session.saved.setup.seats == (spreader, YOU)
    for record in first, second:
        assert len(try_again(session.profile, record, session.setup, ["You"]).setup.seats) == len(record.spots)


def test_a_fresh_shoe_starts_the_count_again(sit):
    you = sit(PITCHED, seats=(BOT, YOU), prefer=under(moves=True))
    you.press(" sy")
    old, funds = you.model.state.fingerprint, you.bankroll
    you.press("f")
    assert (sum(you.model.state.seen_cards.view.seen), you.bankroll) == (0, funds)
    assert you.model.state.fingerprint != old


@pytest.mark.parametrize(("answer", "verdict"), [("3", "Right."), ("4", "Close enough."), ("1", "No.")])
def test_a_check_can_go_on_to_the_true_count(sit, answer, verdict):
    you = sit("5 6 4 T 5", rules="1D", prefer={"count_checks": CountChecks.ALWAYS, "check_true_count": True})
    you.press(" sy", "3", Key.Key_Return)
    assert "what is the true count?" in you.window.play.check_bar.prompt.text()
    you.press(answer, Key.Key_Return)
    assert you.prompt.startswith(f"{verdict} The true count is +3")


@pytest.mark.parametrize(("size", "pixels"), [((1280, 800), 14), ((960, 540), 9)])
def test_half_a_deck_can_be_seen_in_the_tray(sit, size, pixels):
    you = sit(rules="6D")
    you.window.resize(*size)
    you.qtbot.waitUntil(lambda: you.window.play.view.width() == size[0])
    [tray] = sprites(you, TraySprite)
    assert tray.full_height / 12 * you.window.play.view.table.scale >= pixels
