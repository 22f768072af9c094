"""Preferences. Each takes effect as it is chosen."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from bjdesk.preferences import Felt, Theme
from bjdesk.ui.settings import fields
from bjdesk.ui.settings.fields import Field
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.settings.titles import LEVEL_TITLES, SPEED_TITLES, STANDARD_TITLES
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dialog, close_box, column

_CHOICES: dict[Field[Any], tuple[str, dict[Any, str]]] = {
    fields.SPEED: ("&Speed", SPEED_TITLES),
    fields.FELT: ("&Felt", {felt: felt.capitalize() for felt in Felt}),
    fields.THEME: ("&Menus and dialogs", {Theme.SYSTEM: "As the system", Theme.LIGHT: "Light", Theme.DARK: "Dark"}),
    fields.COACH: ("C&oach", LEVEL_TITLES),
    fields.STANDARD: ("&Grade my play by", STANDARD_TITLES),
}
_SWITCHES = {
    fields.SOUND: "Play so&unds",
    fields.FOUR_COLOURS: "Four-colour &deck: blue diamonds, green clubs",
    fields.CHECK_HARD_17: "Ask before I take a card on &hard 17 or more",
    fields.SHOW_LOG: "Show the text &log beside the table",
}


class PreferencesDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent, "Preferences")
        self._settings = settings
        self.choices = {field: Choice(titles) for field, (_, titles) in _CHOICES.items()}
        self.switches = {field: QCheckBox(title) for field, title in _SWITCHES.items()}
        form = QFormLayout(verticalSpacing=10, horizontalSpacing=16)
        for field, choice in self.choices.items():
            form.addRow(_CHOICES[field][0], choice)
            choice.activated.connect(partial(self._choose, field))
        for field, switch in self.switches.items():
            form.addRow(switch)
            switch.clicked.connect(partial(self._switch, field))
        layout = column(form, STRETCH, close_box(self))
        layout.setContentsMargins(20, 20, 20, 14)
        self.setLayout(layout)
        settings.changed.connect(self._refresh)
        self._refresh()
        self.adjustSize()

    def _choose(self, field: Field[Any], _index: int) -> None:
        field.choose(self._settings, self.choices[field].value())

    def _switch(self, field: Field[Any], _checked: bool = False) -> None:
        field.choose(self._settings, self.switches[field].isChecked())

    def _refresh(self) -> None:
        for field, choice in self.choices.items():
            choice.set_value(field.read(self._settings.now))
        for field, switch in self.switches.items():
            switch.setChecked(field.read(self._settings.now))
