"""Preferences. Each takes effect as it is chosen."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from bjdesk.game.preferences import Felt, Speed, Theme
from bjdesk.ui.models.settings import Settings
from bjdesk.ui.views.coach_panel import LEVEL_TITLES, STANDARD_TITLES
from bjdesk.ui.views.widgets import STRETCH, Choice, Dialog, close_box, column

SPEED_TITLES = {speed: speed.capitalize() for speed in Speed}
_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "speed": ("&Speed", SPEED_TITLES),
    "felt": ("&Felt", {felt: felt.capitalize() for felt in Felt}),
    "theme": ("&Menus and dialogs", {Theme.SYSTEM: "As the system", Theme.LIGHT: "Light", Theme.DARK: "Dark"}),
    "coach": ("C&oach", LEVEL_TITLES),
    "standard": ("&Grade my play by", STANDARD_TITLES),
}
_SWITCHES = {
    "sound": "Play so&unds",
    "four_colours": "Four-colour &deck: blue diamonds, green clubs",
    "check_hard_17": "Ask before I take a card on &hard 17 or more",
    "show_log": "Show the text &log beside the table",
}


class PreferencesDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent, "Preferences")
        self._settings = settings
        self.choices = {name: Choice(titles) for name, (_, titles) in _CHOICES.items()}
        self.switches = {name: QCheckBox(title) for name, title in _SWITCHES.items()}
        form = QFormLayout(verticalSpacing=10, horizontalSpacing=16)
        for name, choice in self.choices.items():
            form.addRow(_CHOICES[name][0], choice)
            choice.activated.connect(partial(self._choose, name))
        for name, switch in self.switches.items():
            form.addRow(switch)
            switch.clicked.connect(partial(self._switch, name))
        layout = column(form, STRETCH, close_box(self))
        layout.setContentsMargins(20, 20, 20, 14)
        self.setLayout(layout)
        settings.changed.connect(self._refresh)
        self._refresh()
        self.adjustSize()

    def _choose(self, name: str, _index: int) -> None:
        self._settings.change(**{name: self.choices[name].value()})

    def _switch(self, name: str, _checked: bool = False) -> None:
        self._settings.change(**{name: self.switches[name].isChecked()})

    def _refresh(self) -> None:
        for name, choice in self.choices.items():
            choice.set_value(getattr(self._settings.now, name))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(self._settings.now, name))
