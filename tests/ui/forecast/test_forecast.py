from PySide6.QtCore import Qt

from bjdesk.coach.grading import Standard
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.profile import Profile
from bjdesk.strategy.chart import Row
from bjdesk.strategy.habits import Habit
from tests.forecast.records import play_on_record
from tests.playing import finish, seated
from tests.ui.fitting import assert_fits

Key = Qt.Key
RULES = Rules.parse("vegas-strip")


def test_a_new_player_is_told_how_many_rounds_are_needed_and_can_add_more(sit):
    at = sit()
    dialog = at.open("forecast")
    at.wait_for(lambda: "play 200 more rounds" in dialog.notice.headline.text())
    assert not dialog.person.isVisible()
    assert not dialog.catch_up.isVisible()
    at.model.session.deal({0: 10_00})
    finish(at.model.session)
    at.model.figures_changed.emit()
    at.click(dialog.catch_up)
    at.wait_for(lambda: "play 199 more rounds" in dialog.notice.headline.text())


def test_a_record_gets_its_answer_at_any_table_and_each_leak_its_drill(sit, qtbot, tmp_path):
    profile = Profile.open(tmp_path)
    play_on_record(profile, PlayerSpec(habits=(Habit(Row("H", 13), 10, Action.HIT, Action.STAY, 1.0),)), RULES, 400)
    play_on_record(profile, PlayerSpec(), RULES, 3, name="Al", seed=2)
    at = sit(tables=seated(profile), prefer={"standard": Standard.INDICES})
    dialog = at.open("forecast")
    answer, model = dialog.answer, dialog.model
    at.wait_for(answer.isVisible)
    assert answer.headline.text().startswith("No. Playing as you do, you would lose")
    assert_fits(dialog)

    cards = {card.title.text(): card for card in answer.cards}
    for title, drill in ("Betting too little when the odds favour you", "bets"), ("Hard 13 against a 10", "focus"):
        at.click(cards[title].practise)
        drills = at.page
        assert (dialog.isVisible(), at.open("forecast")) == (False, dialog)
        at.wait_for(lambda drills=drills, drill=drill: drills.drill.run.drill == drill)

    hourly = answer.picture.spans["As you play"].value
    dialog.pace.selectAll()
    qtbot.keyClicks(dialog.pace, "200")
    assert answer.picture.spans["As you play"].value == 2 * hourly

    assert not dialog.words.isVisible()
    qtbot.keyClick(dialog.table, Key.Key_End)
    assert dialog.words.isVisible()
    for words in "9D", "6D 6:5":
        dialog.words.selectAll()
        qtbot.keyClicks(dialog.words, words)
        qtbot.keyClick(dialog.words, Key.Key_Return)
        assert ("9D" in dialog.notice.reason.text()) == (words == "9D")
    at.wait_for(answer.isVisible)
    assert answer.comparison.text().startswith("This is a losing game")
    assert model.rules.min_bet == RULES.min_bet

    qtbot.keyClick(dialog.person, Key.Key_Down)
    at.wait_for(lambda: "play 197 more rounds" in dialog.notice.headline.text())
