"""Preferences. Each takes effect as it is chosen."""

from collections.abc import Mapping
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QWidget

from bjdesk.preferences import Theme
from bjdesk.ui.preferences.pictures import PictureChoice, back_choice, felt_choice
from bjdesk.ui.settings import fields
from bjdesk.ui.settings.fields import Field
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.settings.titles import LEVEL_TITLES, SPEED_TITLES, STANDARD_TITLES
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dialog, Label, Panel, close_box, column, row, scrolling

Value = TypeVar("Value")
_THEME_TITLES = {Theme.SYSTEM: "Match my computer", Theme.LIGHT: "Light", Theme.DARK: "Dark"}


class PreferencesDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent, "Preferences")
        self._settings = settings
        self.choices: dict[Field[Any], Choice[Any]] = {}
        self.pictures: dict[Field[Any], PictureChoice[Any]] = {}
        self.switches: dict[Field[bool], QCheckBox] = {}
        groups = row(self._appearance(), column(self._play(), self._coach(), self._accessibility()))
        groups.setContentsMargins(0, 0, 0, 0)
        groups.setSpacing(10)
        self.setLayout(column(scrolling(groups), row(Label("Changes apply at once.", "faint"), close_box(self))))
        settings.changed.connect(self._refresh)
        self._refresh()
        self.resize(groups.sizeHint().width() + 60, groups.sizeHint().height() + 80)

    def _appearance(self) -> Panel:
        return _group(
            "Appearance",
            self._pictures(fields.FELT, felt_choice()),
            self._pictures(fields.CARD_BACK, back_choice()),
            self._switch(fields.FOUR_COLOURS, "Four-colour &deck: blue diamonds, green clubs"),
            _form({"&Menus and dialogs": self._choice(fields.THEME, _THEME_TITLES)}),
        )

    def _play(self) -> Panel:
        return _group(
            "At the table",
            _form({"&Speed of play": self._choice(fields.SPEED, SPEED_TITLES)}),
            self._switch(fields.SOUND, "Play so&unds"),
            self._switch(fields.TABLE_TALK, "&Table talk: opponents remark on the game"),
            self._switch(fields.CHECK_HARD_17, "Ask before I take a card on &hard 17 or more"),
        )

    def _coach(self) -> Panel:
        advice, standard = self._choice(fields.COACH, LEVEL_TITLES), self._choice(fields.STANDARD, STANDARD_TITLES)
        return _group("Coach", _form({"Ad&vice": advice, "&Grade my play by": standard}))

    def _accessibility(self) -> Panel:
        return _group(
            "Accessibility",
            self._switch(fields.REDUCED_MOTION, "&Reduce motion"),
            self._switch(fields.SHOW_LOG, "Show a text &log of play beside the table"),
        )

    def _pictures(self, field: Field[Value], pictures: PictureChoice[Value]) -> QLayout:
        self.pictures[field] = pictures
        pictures.chosen.connect(partial(field.choose, self._settings))
        lines = column(Label(pictures.accessibleName()), pictures)
        lines.setContentsMargins(0, 4, 0, 12)
        return lines

    def _choice(self, field: Field[Value], titles: Mapping[Value, str]) -> QWidget:
        choice = self.choices[field] = Choice(titles)
        choice.activated.connect(lambda: field.choose(self._settings, choice.value()))
        return choice

    def _switch(self, field: Field[bool], title: str) -> QWidget:
        switch = self.switches[field] = QCheckBox(title)
        switch.clicked.connect(lambda: field.choose(self._settings, switch.isChecked()))
        return switch

    def _refresh(self) -> None:
        now = self._settings.now
        for field, choice in (self.choices | self.pictures).items():
            choice.set_value(field.read(now))
        for field, switch in self.switches.items():
            switch.setChecked(field.read(now))


def _form(rows: Mapping[str, QWidget]) -> QFormLayout:
    form = QFormLayout(horizontalSpacing=14, verticalSpacing=6)
    for caption, field in rows.items():
        form.addRow(caption, field)
    return form


def _group(title: str, *parts: QWidget | QLayout) -> Panel:
    lines = column(Label(title, size=1.1, bold=True), *parts, STRETCH)
    lines.setSpacing(6)
    lines.setContentsMargins(4, 2, 4, 0)
    return Panel(lines)
