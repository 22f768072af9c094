"""Starting up: the application, its window, and what to say about an unexpected error."""

import contextlib
import signal
import sys
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from bjdesk import folders
from bjdesk.game.launch import Launch
from bjdesk.preferences import Speed
from bjdesk.ui.app.profile_switcher import ProfileSwitcher
from bjdesk.ui.app.warm_up_model import WarmUp
from bjdesk.ui.widgets.messages import show_error
from bjdesk.version import __version__

_PIXMAP_CACHE_KB = 5 * 1024
_NOT_OPENED = 2


def make_application() -> QApplication:
    application = QApplication.instance() or QApplication(["bjdesk"])
    assert isinstance(application, QApplication)
    application.setApplicationName("bjdesk")
    application.setApplicationVersion(__version__)
    application.setWindowIcon(QIcon(str(folders.assets() / "icon.svg")))
    # By default macOS lets Tab reach text fields and lists alone.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    return application


def open_window(launch: Launch, speed: Speed | None, cleanup: contextlib.ExitStack) -> ProfileSwitcher | None:
    """`cleanup` closes the profile. None if the profile cannot be used and the person does not go on without."""
    switcher = ProfileSwitcher(speed)
    cleanup.callback(switcher.close)
    return switcher if switcher.open(folders.home(), launch) else None


def run(launch: Launch, speed: Speed | None) -> int:
    application = make_application()
    with contextlib.ExitStack() as cleanup:
        switcher = open_window(launch, speed, cleanup)
        if switcher is None:
            return _NOT_OPENED

        def report(_kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
            show_error(switcher.window, error)

        sys.excepthook = report
        WarmUp(switcher.window.app.jobs).start_soon()
        # Everything is stored as it happens, so Ctrl-C in the terminal may simply end the process.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return application.exec()
