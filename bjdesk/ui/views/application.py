"""Starting up: the profile, the window, and what to say when either fails."""

import contextlib
import signal
import sys
from types import TracebackType

from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from bjdesk import __version__, folders
from bjdesk.game.launch import Launch, Tables, open_saved_tables, open_tables
from bjdesk.game.preferences import Speed, Theme
from bjdesk.storage.errors import ProfileError, ProfileInUseError
from bjdesk.storage.profile import Lock, Profile
from bjdesk.ui.models.settings import Settings
from bjdesk.ui.models.table_model import TableModel
from bjdesk.ui.views.dialogs.messages import offer_unsaved_play, show_error, show_message
from bjdesk.ui.views.main_window import MainWindow
from bjdesk.ui.views.theme import apply_theme

_PIXMAP_CACHE_KB = 5 * 1024
_NOT_OPENED = 2


def make_application() -> QApplication:
    application = QApplication.instance() or QApplication(["bjdesk"])
    assert isinstance(application, QApplication)
    application.setApplicationName("bjdesk")
    application.setApplicationVersion(__version__)
    application.setWindowIcon(QIcon(str(folders.assets() / "icon.svg")))
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    return application


def open_window(launch: Launch, speed: Speed | None, cleanup: contextlib.ExitStack) -> MainWindow | None:
    """`cleanup` closes the profile. None if the profile cannot be used and the person does not go on without."""
    tables = _open_tables(launch, cleanup)
    if tables is None:
        return None
    profile = tables.own.profile
    cleanup.callback(profile.close)
    window = MainWindow(TableModel(tables, Settings(profile, speed), stay_in_practice=launch.practice))
    window.show()
    if tables.notice:
        print(f"bjdesk: {tables.notice}", file=sys.stderr)
        show_message(window, "Your profile was damaged", tables.notice)
    return window


def run(launch: Launch, speed: Speed | None) -> int:
    application = make_application()
    with contextlib.ExitStack() as cleanup:
        window = open_window(launch, speed, cleanup)
        if window is None:
            return _NOT_OPENED

        def report(_kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
            show_error(window, error)

        sys.excepthook = report
        # Everything is stored as it happens, so Ctrl-C in the terminal may simply end the process.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return application.exec()


def _open_tables(launch: Launch, cleanup: contextlib.ExitStack) -> Tables | None:
    try:
        cleanup.callback(Lock(folders.home()).release)
        return open_saved_tables(folders.home(), launch)
    except ProfileError as error:
        print(f"bjdesk: {error}", file=sys.stderr, flush=True)
        apply_theme(Theme.SYSTEM)
        if isinstance(error, ProfileInUseError):
            show_message(None, "bjdesk is already open", str(error)).exec()
            return None
        return open_tables(Profile.unsaved(), launch) if offer_unsaved_play(str(error)) else None
