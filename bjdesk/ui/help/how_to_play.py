"""How to Play: a few short pages, with cards to look at."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from bjdesk.engine.rules import Rules
from bjdesk.engine.variants import CLASSIC, Variant
from bjdesk.engine.words import rules_title
from bjdesk.ui.help.hand_picture import HandPicture
from bjdesk.ui.help.topics import BASICS, KEYS, PLACES, PLAYS, HelpTopic
from bjdesk.ui.widgets.controls import (
    STRETCH,
    Dialog,
    Label,
    Panel,
    button,
    close_box,
    column,
    named,
    row,
    scrolling,
    spaced_grid,
)
from bjdesk.ui.widgets.paint import RIGHT

_KEY_CAP = (
    "background: palette(button); border: 1px solid palette(placeholder-text); border-radius: 5px; padding: 3px 7px"
)


class HowToPlayDialog(Dialog):
    def __init__(self, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent, "How to Play")
        self.tabs = named(QTabWidget(), "Pages")
        self._add_page("&Basics", "Get closer to 21 than the dealer, without going over", topic_grid(BASICS))
        self._add_page("&Your turn", "Choose a play. If you are not sure, click Hint", topic_grid(PLAYS))
        self._add_page("&Finding your way", "Where to find things", _places())
        self._add_page("&Keys", "You can play by keyboard alone", _keys())
        self._add_page("This &table", f"The rules where you sit: {rules_title(rules)}", _rules(rules))
        self.next = button("&Next", lambda: self.tabs.setCurrentIndex(self.tabs.currentIndex() + 1))
        self.tabs.currentChanged.connect(lambda page: self.next.setEnabled(page < self.tabs.count() - 1))
        footer = row(STRETCH, self.next, close_box(self))
        self.setLayout(column(self.tabs, footer))
        self.setMinimumSize(640, 360)
        self.resize(920, 540)

    def _add_page(self, title: str, headline: str, body: QLayout) -> None:
        self.tabs.addTab(readable_page(headline, body), title)


def readable_page(headline: str, body: QLayout) -> QWidget:
    layout = column(Label(headline, size=1.35, bold=True, wrap=True), body)
    layout.setContentsMargins(0, 8, 0, 0)
    layout.setSpacing(8)
    layout.setStretch(1, 1)
    page = scrolling(layout)
    # It holds nothing else that takes the focus, so it is what the keys scroll and a screen reader reads.
    page.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    page.setAccessibleName(headline)
    page.setAccessibleDescription("\n".join(label.text() for label in page.findChildren(Label)[1:]))
    return page


def _panel(topic: HelpTopic, variant: Variant = CLASSIC) -> Panel:
    heading, text = Label(topic.title, size=1.1, bold=True), Label(topic.words, wrap=True)
    text.setAlignment(Qt.AlignmentFlag.AlignTop)
    lines = column(heading, text)
    lines.setSpacing(4)
    if topic.hands:
        lines.insertWidget(0, HandPicture(topic.hands, variant), 1)
    else:
        lines.addStretch(1)
    return Panel(lines)


def topic_grid(topics: Sequence[HelpTopic], across: int = 3, variant: Variant = CLASSIC) -> QLayout:
    grid = spaced_grid(8, 8)
    for place, topic in enumerate(topics):
        down, along = divmod(place, across)
        grid.addWidget(_panel(topic, variant), down, along)
        grid.setRowStretch(down, 1)
        grid.setColumnStretch(along, 1)
    return grid


def _places() -> QLayout:
    lines = column()
    for title, topics in PLACES.items():
        panels = row()
        for topic in topics:
            panels.addWidget(_panel(topic), 1)
        panels.setContentsMargins(0, 0, 0, 8)
        lines.addWidget(Label(title, "faint", size=1.1, bold=True))
        lines.addLayout(panels)
    lines.addStretch(1)
    return lines


def _keys() -> QLayout:
    groups = row()
    for title, meanings in KEYS.items():
        groups.addWidget(_key_group(title, meanings), 1)
    return column(groups, STRETCH)


def _key_group(title: str, meanings: Mapping[str, str]) -> Panel:
    form = spaced_grid(12, 12)
    form.setColumnStretch(1, 1)
    for line, (keys, meaning) in enumerate(meanings.items()):
        native = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText) if "+" in keys else keys
        cap = Label(native, bold=True)
        cap.setStyleSheet(_KEY_CAP)
        form.addWidget(cap, line, 0, RIGHT)
        form.addWidget(Label(meaning, size=1.1, wrap=True), line, 1)
    form.setContentsMargins(0, 8, 0, 0)
    return Panel(Label(title, "faint", size=1.1, bold=True), form, STRETCH)


def _rules(rules: Rules) -> QLayout:
    lines = column(*(Label(sentence, size=1.2, wrap=True) for sentence in rules.describe()))
    lines.setSpacing(14)
    lines.setContentsMargins(8, 8, 8, 8)
    return column(Panel(lines), STRETCH)
