"""The variants at the table: what is seen, what is said, and the first-time explanation."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from bjdesk.engine.actions import Action
from bjdesk.engine.events import DEALER
from bjdesk.engine.rules import Rules
from bjdesk.engine.variants import VARIANTS
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.launch import start_practice
from bjdesk.game.talk import Remark
from bjdesk.preferences import Felt
from bjdesk.ui.felt.chips import TokenSprite
from bjdesk.ui.felt.cloth import cloth_colours
from bjdesk.ui.felt.labels import BadgeSprite, BannerSprite, RibbonSprite
from bjdesk.ui.felt.layout import Geometry
from bjdesk.ui.felt.printing import PrintSprite, terms_boxes
from bjdesk.ui.help.table_guides import VariantDialog
from tests.playing import NEW_VARIANT
from tests.ui.table.test_moments import sprites


def follow(you):
    """The log's lines and the felt's banners, as they come."""
    heard, banners = [], []
    you.model.narrated.connect(heard.append)
    you.model.event_shown.connect(lambda _: banners.extend(each.words for each in sprites(you, BannerSprite)))
    return heard, banners


def results(you):
    return [(ribbon.words, ribbon.amount) for ribbon in sprites(you, RibbonSprite)]


def change_rules(you, words):
    you.model.change_table(TableChange(replace(you.model.session.setup, rules=Rules.parse(words))))


def test_a_bonus_is_named_as_it_lands_and_as_it_is_paid(sit):
    you = sit("6s 9 7s 9 8s", rules="no-tens")
    heard, banners = follow(you)
    you.press(" h")
    assert (banners, results(you)) == (["6-7-8 in spades pays 3 to 1"], [("6-7-8 in spades", "+$30")])
    assert {"You: 6-7-8 in spades pays 3 to 1.", "You: 6-7-8 in spades +$30."} <= set(heard)


def test_a_doubled_hand_is_offered_a_rescue(sit):
    you = sit("6 9 5 9 2", rules="no-tens")
    you.press(" d")
    offered = [button.text() for button in you.bar.plays.values() if button.isEnabled()]
    assert (offered, you.prompt.endswith("take back $10?")) == (["Stay", "Rescue"], True)
    you.press("r")
    assert (results(you), you.bankroll) == ([("Rescue", "−$10")], 990_00)


def test_rescuing_a_good_hand_is_asked_about(sit):
    you = sit("6 9 5 9 9", rules="no-tens")
    you.press(" dr")
    assert (you.prompt.startswith("Rescue 20?"), results(you)) == (True, [])


def test_free_moves_get_tokens_and_a_dealers_22_pushes(sit):
    you = sit("8 6 8 K 3 9 K 6", rules="free-doubles")
    heard, banners = follow(you)
    you.press(" ")
    assert [you.bar.plays[move].text() for move in (Action.DOUBLE, Action.SPLIT)] == ["Double", "Free split"]
    you.press("p")
    assert (you.bar.plays[Action.DOUBLE].text(), you.prompt.endswith("Doubling is free.")) == ("Free double", True)
    you.press("d")
    assert (len(sprites(you, TokenSprite)), you.bankroll) == (2, 990_00)
    assert [badge.stake for badge in sprites(you, BadgeSprite)][1:] == ["$10 + token", "Token"]
    assert "18, $10 in tokens" in you.model.summary
    you.press("s")
    assert (banners, results(you)) == (["Dealer has 22: a push"], [("Push on 22", "")] * 2)
    assert not [line for line in heard if "bust" in line.lower()]


def test_a_variant_is_explained_once_and_again_on_request(sit):
    you = sit(prefer={"explained_variants": ()})
    guides = you.window.play.guides
    change_rules(you, "free-doubles")
    you.wait_for(lambda: guides.dialog)
    assert "A dealer's 22 pushes" in guides.dialog.page.accessibleDescription()
    for words in "vegas-strip", "free-doubles":
        change_rules(you, words)
        you.qtbot.wait(1)
        assert guides.dialog is None
    you.click(you.window.play.view.variant_link)
    assert guides.dialog.windowTitle() == "Free Doubles 21"


def test_a_new_variant_needs_no_change_to_its_felt_or_its_explanation(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    rules, dialog = Rules(variant=NEW_VARIANT), VariantDialog(NEW_VARIANT, window)
    printed = [term for box, _ in terms_boxes(rules, Geometry(1280, 680)) for term in box.terms]
    assert {("Four-card 21", "5 to 2"), ("Double hard 8", "free")} <= set(printed)
    assert "DEALER 23 OR 25 PUSHES" in PrintSprite.of(rules).band
    assert all(words in dialog.page.accessibleDescription() for words in ("A dealer's 25 pushes", "4-8-9"))
    assert len({cloth_colours(Felt.GREEN, variant) for variant in (*VARIANTS.values(), NEW_VARIANT)}) == 4


def test_a_remark_does_not_hang_over_the_next_round(sit):
    you = sit("T 9 T 9", prefer={"table_talk": False})
    you.model.said.emit(Remark(DEALER, "Yours, I believe."))
    you.press(" ")
    assert you.window.play.view.remark is None


def test_a_practice_table_has_its_games_name_until_the_rules_change(sit):
    you = sit(rules="6D H17 MIN15")
    session = you.model.session
    you.model.practise(lambda: start_practice(session.profile, session.setup, 1, title="Riverside"))
    assert you.window.play.view.sign_title() == "Riverside"
    change_rules(you, "2D")
    assert you.window.play.view.sign_title() == "House Rules"
