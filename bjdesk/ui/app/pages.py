"""The main window's pages, of which one shows at a time."""

from collections.abc import Callable
from enum import Enum
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from bjdesk.ui.app.model import AppModel
from bjdesk.ui.app.play_page import PlayPage
from bjdesk.ui.widgets.window_page import WindowPage

Built = TypeVar("Built", bound=WindowPage)


class PageName(Enum):
    PLAY = "Play"
    DAILY = "Daily Challenge"
    TOURNAMENTS = "Tournaments"
    DRILLS = "Drills"
    CHART = "Chart"
    COUNT = "My Count"
    CASINO = "Casino Conditions"
    LAB = "Lab"


LEARN_PAGES = (PageName.DRILLS, PageName.CHART, PageName.COUNT, PageName.CASINO)


class PageStack(QStackedWidget):
    """The pages. Each but Play is built when it is first wanted, and then kept. The table waits behind the others."""

    turned = Signal()
    caption_changed = Signal()

    def __init__(self, app: AppModel, play: PlayPage) -> None:
        super().__init__()
        self._table, self._play = app.table, play
        self.built: dict[PageName, WindowPage] = {}
        self.current, self.last_learnt = PageName.PLAY, PageName.DRILLS
        self._holding_table = False  # a watched table was paused from here, and not by the person
        self.addWidget(play)
        self.setMinimumSize(1, 1)  # or the largest page would set the size of them all
        app.mode_changed.connect(self.show_play)
        app.table.table_replaced.connect(self._hold_table)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._keep_focus_in_sight)

    @property
    def at_table(self) -> bool:
        return self.current is PageName.PLAY

    @property
    def caption(self) -> str:
        return "" if self.at_table else self.built[self.current].caption

    def show_play(self) -> None:
        self._turn_to(PageName.PLAY, self._play)
        if self._holding_table:
            self._holding_table = False
            self._table.set_paused(not self._play.view.isVisible())  # it goes on waiting behind Solo 21

    def show_page(self, name: PageName, kind: type[Built], make: Callable[[], Built]) -> Built:
        page = self.built.get(name)
        if not isinstance(page, kind):
            page = self.built[name] = make()
            page.caption_changed.connect(self.caption_changed)
            self.addWidget(page)
        if name in LEARN_PAGES:
            self.last_learnt = name
        self._table.catch_up()
        self._turn_to(name, page)
        self._hold_table()
        return page

    def focus_page(self) -> None:
        """Gives the keys to the control that last had them on the page that shows."""
        if self.at_table:
            self._play.focus_felt()
            return
        page = self.built[self.current]
        last = page.focusWidget()
        (last if last and last.isVisible() and last.isEnabled() else page.usual_focus).setFocus()

    def finish(self) -> None:
        for page in self.built.values():
            page.finish()

    def _turn_to(self, name: PageName, page: QWidget) -> None:
        self.setFocus()  # or Qt would pass it along the page that is left, which would forget its place
        self.current = name
        self.turned.emit()
        self.setCurrentWidget(page)
        self.focus_page()

    def _hold_table(self) -> None:
        if not self.at_table and self._table.watching and not self._table.paused:
            self._holding_table = True
            self._table.set_paused(True)

    def _keep_focus_in_sight(self, _before: QWidget | None, focus: QWidget | None) -> None:
        """Qt lets a control of a hidden page take the focus, and with it keys that would play a hand unseen."""
        hidden = (self.widget(place) for place in range(self.count()) if place != self.currentIndex())
        if focus and any(page and page.isAncestorOf(focus) for page in hidden):
            self.focus_page()
