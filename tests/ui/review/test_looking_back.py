import pytest

from bjdesk.game.checkpoint import TableChange
from bjdesk.game.setup import SeatSetup, TableSetup, character
from bjdesk.review.expected_rates import KNOWN_RATES, ExpectedRates, Game, measure_rates
from bjdesk.storage.rounds import read_rounds
from tests.playing import YOU, finish, seated
from tests.ui.fitting import assert_fits


def play(session, rounds):
    for _ in range(rounds):
        session.deal(dict.fromkeys(session.setup.human_seats, 10_00))
        finish(session)


def expected(dialog):
    return [dialog.pages.results.counts[title][2].text() for title in ("Won", "Blackjacks", "Busts")]


def test_expected_rates_weigh_each_game_by_its_rounds(sit):
    tables = seated(seats=(YOU, *map(character, ("Vera", "Otis"))), rules="6D")
    own = tables.own
    play(own, 3)
    own.change_table(TableChange(TableSetup(own.setup.rules, (YOU, YOU))))
    play(own, 1)
    [(rules,)] = own.profile.rows("SELECT DISTINCT rules FROM rounds")
    one, two = ExpectedRates(0.4, 0.1, 0.5, 0.04, 0.1), ExpectedRates(0.2, 0.3, 0.5, 0.08, 0.3)
    KNOWN_RATES.write(own.profile, {Game(rules, 1).key: one, Game(rules, 2).key: two})
    you = sit(tables=tables)
    dialog = you.open("statistics")
    you.wait_for(lambda: expected(dialog) == ["about 35%", "5.0%", "about 15%"])
    assert_fits(dialog)
    dialog.pages.tabs.setCurrentWidget(dialog.pages.comparison)
    you.qtbot.wait(1)
    assert dialog.pages.comparison.table.horizontalScrollBar().maximum() == 0


def test_chosen_cards_have_no_expected_rates(sit):
    you = sit("A 9 K 9")
    you.press(" ")
    dialog = you.open("statistics")
    you.wait_for(lambda: "chosen cards" in dialog.pages.results.basis.text())
    assert expected(dialog) == ["–"] * 3


def test_measured_rates_are_near_the_published_ones():
    rates = measure_rates(Game("vegas-strip", 1), rounds=1500)
    assert rates[:3] == pytest.approx((0.43, 0.085, 0.48), abs=0.04)
    assert measure_rates(Game("1D", 2), rounds=1).blackjacks == pytest.approx(2 * 64 / 1326)


def test_a_shoe_is_played_again_only_once_it_is_finished(sit):
    tables = seated(rules="1D")
    own = tables.own
    while not own.table.shoe.spent:
        play(own, 1)
    first = [stored.record.drawn for stored in read_rounds(own.profile, 1)]
    play(own, 1)
    you = sit(tables=tables)
    history, bankroll = you.open("history"), own.table.bankrolls["You"]
    assert not history.shoe_again.isEnabled()
    history.rounds.selectRow(2)
    you.click(history.shoe_again)
    play(you.model.session, len(first))
    assert [stored.record.drawn for stored in read_rounds(own.profile, len(first) + 2)] == first
    assert (you.model.session.practice, own.table.bankrolls["You"]) == (True, bankroll)


@pytest.mark.parametrize(
    ("seatings", "owner"),
    [
        (["Ann You"], "You"),
        (["Vera Sam Otis", "Ann Vera Sam Otis"], "Sam"),
        (["Ann Vera Sam Otis"], "Sam"),
        (["Ann You", "Ann Sam"], "Sam"),
        (["Ann You", "Ann"], None),
        (["Ann You", "Ann", "Ann Bob"], None),
        (["You", "You", "Ann", "Ann You"], "You"),
    ],
)
def test_the_owner_survives_friends_and_new_names(seatings, owner):
    own = seated(seats=(character("Vera"), YOU, character("Otis"))).own
    for names in seatings:
        seats = (character(name) if name in ("Vera", "Otis") else SeatSetup(name) for name in names.split())
        own.change_table(TableChange(TableSetup(own.setup.rules, tuple(seats))))
        play(own, 1)
    assert (own.owner and own.owner.name) == owner
    if owner == "Sam" and len(seatings) > 1:  # the rounds alone tell it, as in a profile of an earlier release
        own.profile.run("DELETE FROM state WHERE key = 'owner'")
        own.start_again()
        assert own.owner.name == owner
