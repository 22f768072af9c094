from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt

from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.game.tournaments import records
from bjdesk.game.tournaments.records import EventRecord
from bjdesk.players.plugin import BetSituation
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.stored import Stored
from bjdesk.storage.tournaments import read_tournament_hands
from bjdesk.tournament.circuit import CIRCUIT
from bjdesk.tournament.entrants import Entrant, Level, character
from bjdesk.tournament.formats import EventFormat
from bjdesk.tournament.state import TournamentState
from bjdesk.ui.tournament import home
from bjdesk.ui.tournament.custom import CustomEventDialog
from bjdesk.ui.tournament.figures import TournamentFigures
from bjdesk.ui.tournament.rules_dialog import EventRulesDialog
from tests.playing import seated

SPACE, ESCAPE = Qt.Key.Key_Space, Qt.Key.Key_Escape
WINNING_SEED, LOSING_SEED = 6, 1
ORDINARY = "people", "sittings", "stakes", "rounds", "totals", "decisions", "grades", "review_cards"


def event(seed=1, people=("You",), rivals=("Vera", "Otis"), trophy="", **terms):
    entrants = (*map(Entrant, people), *(character(name, Level.NOVICE) for name in rivals))
    terms = EventFormat(**{"seats": len(entrants), "hands": 2, **terms})
    return EventRecord("Test Event", "You", TournamentState(terms, entrants, seed), trophy)


def open_event(you, record):
    page = you.open("tournaments")
    page.enter(record)
    return page, page.table.model


def step(you, model):
    you.wait_for(lambda: model.question or model.next_step)
    if model.question is None or isinstance(model.question, BetSituation):
        you.press(SPACE)
    else:
        you.press("s" if Action.STAY in model.question.legal else "n")


def play_out(you, page):
    while page.table:
        step(you, page.table.model)


def ordinary_rows(profile):
    return [profile.rows(f"SELECT * FROM {table}") for table in ORDINARY]


def test_from_a_click_to_the_review_with_the_ordinary_table_untouched(sit, monkeypatch):
    title, terms, *looks = home._EVENTS[0]
    monkeypatch.setattr(home, "_EVENTS", [(title, replace(terms, hands=2), *looks)])
    you = sit("T 9 6 8")
    you.press(SPACE)
    profile, table = you.model.session.profile, you.model.session.saved
    before = ordinary_rows(profile)
    you.click(you.window.navigation.buttons[you.window.menus.tournaments])
    page = you.page
    page.model.choose_level(Level.NOVICE)
    you.click(page.home.events[0])
    model = page.table.model
    assert len(model.shown.board) == 6
    assert model.prompt.startswith("Your bet.")
    you.press("?")
    you.wait_for(lambda: model.advice)
    you.press("?")
    assert model.slip.amount == model.advice.best
    assert model.advice.reason in page.table.side.accessibleDescription()
    play_out(you, page)
    [finished] = records.finished_events(profile)
    assert page.result.banner.record == finished.record
    you.wait_for(lambda: page.result.model.review)
    assert page.result.model.review.chances[0].hand == 1
    assert page.result.costliest.count()
    assert records.event_under_way(profile) is None
    assert sum(met.sessions for met in records.rivalries([finished]).values()) == 5
    assert (ordinary_rows(profile), you.model.session.saved) == (before, table)


def test_every_step_resumes_as_it_was_shown(sit):
    tables = seated()
    you = sit(tables=tables)
    page, model = open_event(you, event(secret_bets=1))
    you.press("3", "x")
    while page.table:
        step(you, model := page.table.model)
        if page.table:
            seen = page.table.felt.accessibleDescription(), model.prompt, model.next_step
            you.press(ESCAPE)
            you.click(page.home.resume)
            assert (
                page.table.felt.accessibleDescription(),
                page.table.model.prompt,
                page.table.model.next_step,
            ) == seen


def test_a_new_window_comes_back_to_the_same_hand(sit):
    tables = seated()
    first = sit(tables=tables)
    _, model = open_event(first, event())
    first.press(SPACE)
    resumed = sit(tables=tables).open("tournaments").table.model
    assert model.question is not None
    assert resumed.question == model.question


def test_a_friends_secret_bet_is_nowhere_until_the_hand_is_settled(sit):
    you = sit()
    page, model = open_event(you, event(people=("You", "Ann"), rivals=(), secret_bets=1))
    model.set_bet(137_00)
    you.press("x", SPACE)
    while not model.next_step:
        table = page.table
        on_show = f"{[placed.sprite for placed in table.felt.placements()]} {table.felt.accessibleDescription()}"
        assert not any(trace in on_show for trace in ("$137", "13700", "$863"))
        step(you, model)
    assert model.shown.table.spots[0].hands[0].hand.stake == 137_00


def test_a_move_that_cannot_be_stored_is_not_made(sit, monkeypatch):
    def refuse(*_):
        raise ProfileError("The disk is full.")

    you = sit()
    _, model = open_event(you, event())
    asked = model.question
    with monkeypatch.context() as patch:
        patch.setattr(Stored, "write", refuse)
        you.press(SPACE)
    assert (model.question, model.tournament.state.moves, model.shown.bets) == (asked, "", {})
    model.deal()
    assert len(model.shown.bets) == 3


def test_once_out_the_rest_can_be_skipped(sit):
    you = sit()
    page, model = open_event(you, event(hands=8, chips=500_00))
    while not model.may_skip:
        if isinstance(model.question, BetSituation):
            you.press("m")
        step(you, model)
    assert "You are out in 3rd place" in model.prompt
    you.press(SPACE)
    watched = model.shown.hand.number
    you.wait_for(lambda: model.shown.hand.number > watched)
    you.press("e")
    you.wait_for(lambda: model.next_step == "See result")
    assert records.finished_events(page.model.profile) == []
    you.press(SPACE)
    assert page.result.banner.headline == "3rd of 3"


@pytest.mark.parametrize("won", [True, False])
def test_only_a_win_earns_the_trophy_and_opens_the_next_event(sit, won):
    you = sit()
    page, _ = open_event(you, event(WINNING_SEED if won else LOSING_SEED, trophy=CIRCUIT[0].key))
    play_out(you, page)
    you.press(ESCAPE)
    assert [card.wins for card in page.home.circuit.values()] == [won, 0, 0, 0, 0, 0]
    assert [card.isEnabled() for card in page.home.circuit.values()] == [True, won, False, False, False, False]


def test_a_custom_event_says_what_is_impossible_and_seats_a_friend(sit):
    you = sit()
    page = you.open("tournaments")
    you.click(page.home.custom)
    dialog = page.findChild(CustomEventDialog)
    for words in dialog.preset.values:
        dialog.preset.set_value(words)
        assert dialog.start.isEnabled(), dialog.status.text()
    dialog.seats[0].who.set_value("a friend")
    assert (dialog.status.text(), dialog.start.isEnabled()) == ("Give the friend at seat 1 a name.", False)
    dialog.seats[0].name.setText("<b>Al</b>")
    dialog.knockouts.setText("40")
    assert "not hand 40" in dialog.status.text()
    dialog.knockouts.setText("3, 5")
    you.click(dialog.start)
    model = page.table.model
    assert (model.shown.name(0), len(model.shown.people), model.shown.hand.knockouts) == ("<b>Al</b>", 2, (3, 5))


def test_a_custom_events_rules_are_chosen_one_by_one_and_remembered(sit):
    you = sit()
    page = you.open("tournaments")
    you.click(page.home.custom)
    dialog = page.findChild(CustomEventDialog)
    you.click(dialog.change)
    rules = dialog.findChild(EventRulesDialog)
    rules.page.min_bet.setValue(900)
    assert not rules.use.isEnabled()
    rules.page.min_bet.setValue(10)
    rules.page.decks.set_value(3)
    you.click(rules.use)
    assert (dialog.preset.currentText(), dialog.least.value()) == ("Your own rules", 10)
    assert dialog.record().state.terms.rules.double_for_less
    dialog.for_less.setChecked(False)
    you.click(dialog.start)
    assert page.table.model.tournament.rules == Rules.parse("3D S17 LS RSA MIN10 MAX500")
    again = CustomEventDialog("You", page.model.choices, you.window.app.jobs, page)
    assert again.record().state.terms == page.table.model.record.state.terms


def test_the_tab_has_a_dot_while_an_event_waits(sit):
    def dotted(you):
        return you.window.navigation.buttons[you.window.menus.tournaments].dotted

    tables = seated()
    first = sit(tables=tables)
    assert not dotted(first)
    open_event(first, event())
    you = sit(tables=tables)
    assert dotted(you)
    play_out(you, you.open("tournaments"))
    you.window.pages.show_play()
    assert not dotted(you)


def test_the_drill_grades_a_bet_and_then_a_play(sit):
    you = sit()
    page = you.open("tournaments")
    you.click(page.home.drill)
    model = page.table.model
    you.wait_for(lambda: model.question)
    you.press("?")
    assert model.advice is None
    chances = model.posed.advice.chances
    model.set_bet(min(chances, key=lambda bet: chances[bet].value))
    you.press(SPACE)
    assert model.prompt.startswith("Not the best")
    you.press(SPACE)
    you.wait_for(lambda: model.question)
    you.press(model.posed.advice.best.lower())
    assert model.marks == [False, True]
    you.press(ESCAPE)
    assert page.home.drill.detail == "Your best: 1 of 10"


def test_a_finished_event_is_in_the_history_and_the_statistics(sit):
    you = sit()
    page, model = open_event(you, event(WINNING_SEED, secret_bets=1))
    statistics = you.open("statistics")
    you.window.activateWindow()
    model.toggle_secret()
    play_out(you, page)
    assert statistics.findChild(TournamentFigures).won.figure.text() == "1 (100%)"
    you.click(page.result.hands)
    history = you.opened("History").tabs.currentWidget()
    assert history.hands.count() == 2
    assert "You bet $25 in secret." in history.words.text()
    for hand, after in pairwise(read_tournament_hands(page.model.profile, 1)):
        assert tuple(history.felt.state.bankrolls.values()) == after.chips != hand.chips
    you.click(history.back)
    assert "Played: " in history.words.text()
    assert history.felt.state.spots[0].hands[0].hand.stake == 25_00


def test_damaged_events_are_set_aside_and_the_page_opens(sit):
    you = sit()
    profile, good = you.model.session.profile, event()
    records.store_under_way(profile, replace(good, state=replace(good.state, moves="H H")))
    profile.run("INSERT INTO tournaments VALUES (1, 0, '{')")
    page = you.open("tournaments")
    assert (page.table, page.model.finished, len(profile.rows("SELECT * FROM set_aside"))) == (None, [], 2)


def test_a_short_stack_doubles_for_what_it_has(sit):
    you = sit()
    state = event(chips=640_00).state
    fresh = records.new_event("Test Event", "You", state.terms, state.entrants)
    page, model = open_event(you, replace(fresh, state=replace(state, terms=fresh.state.terms)))
    you.press("m", SPACE)
    assert page.table.bar.plays[Action.DOUBLE].text() == "Double $140"
    you.press("d")
    assert model.shown.table.spots[0].hands[0].hand.stake == 640_00


def test_a_shuffle_does_not_keep_the_final_hand_from_its_moment(sit):
    you = sit()
    page, model = open_event(you, event(rule_words="1D S17 CSM MIN25 MAX500"))
    while not (model.question and model.shown.hand.number == 2):
        step(you, model)
    words = [getattr(placed.sprite, "words", "") for placed in page.table.felt.placements()]
    assert "FINAL HAND" in words
    assert "Shuffling a fresh shoe" not in words
