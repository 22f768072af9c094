"""The dialogs that teach, edit and explain, on a 960x540 screen less a title bar."""

from dataclasses import replace

import pytest

from bjdesk.players.edits import with_counting
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.betting import BetStyle
from bjdesk.ui.help.about import LicencesDialog
from tests.ui.fitting import assert_fits


@pytest.mark.parametrize("name", ["forecast", "calculator", "how_to_play", "about", "shoes", "preferences"])
def test_a_dialog_fits(sit, name):
    assert_fits(sit().open(name))


def test_the_licences_fit(sit):
    you = sit()
    about = you.open("about")
    you.click(about.licences)
    assert_fits(about.findChild(LicencesDialog))


def test_the_editor_fits_with_a_counter_on_show(sit):
    editor = sit().open("editor")
    counter = with_counting(PlayerSpec(), on=True)
    editor.model.add("Counter", replace(counter, betting=replace(counter.betting, style=BetStyle.RAMP)))
    assert_fits(editor)
