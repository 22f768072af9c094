"""The open profile and its window. Another profile gets a new window, since every model holds on to its own."""

import contextlib
import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QTimer
from PySide6.QtWidgets import QApplication

from bjdesk import folders
from bjdesk.game.launch import Launch, Tables, open_saved_tables, open_tables
from bjdesk.preferences import Speed, Theme
from bjdesk.storage import profiles
from bjdesk.storage.errors import ProfileError, ProfileInUseError, listed
from bjdesk.storage.profile import Lock, Profile
from bjdesk.text.sentences import sentence
from bjdesk.ui.app.main_window import MainWindow
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import LabelKind
from bjdesk.ui.widgets.messages import offer_unsaved_play, show_message
from bjdesk.ui.widgets.theme import apply_theme

_SET_ASIDE = (
    "This could not be read, and has been set aside: {names}.\n\n"
    "You can play on. If you have a backup from before the damage, Game > Profiles and Backups restores it."
)


class ProfileSwitcher:
    window: MainWindow

    def __init__(self, speed: Speed | None = None) -> None:
        self._speed = speed
        self._held = contextlib.ExitStack()  # the lock, and the profile
        self._asked_for = os.environ.get(folders.PROFILE_VARIABLE, "")

    @property
    def folder(self) -> Path | None:
        """None while playing without saving."""
        return self.window.model.session.profile.folder

    def open(self, folder: Path, launch: Launch, place: QByteArray | None = None) -> MainWindow | None:
        """None if the profile cannot be used and the person does not go on without."""
        try:
            tables = self._take(folder, launch)
        except ProfileError as error:
            print(f"bjdesk: {error}", file=sys.stderr, flush=True)
            apply_theme(Theme.SYSTEM)
            if isinstance(error, ProfileInUseError):
                show_message(None, "bjdesk is already open", str(error)).exec()
                return None
            if not offer_unsaved_play(str(error)):
                return None
            tables = open_tables(Profile.unsaved(), launch)
            self._held.callback(tables.own.profile.close)
        return self._show(tables, launch, place)

    def _switch_to(self, folder: Path) -> None:
        window, held = self.window, self._held
        try:
            tables = self._take(folder, Launch())
        except ProfileError as error:
            window.screens.profiles().tell(sentence(str(error)), "bad")
            return
        with held:
            self._show(tables, Launch(), window.saveGeometry())
            _retire(window)

    def _reopen_after(self, change: Callable[[], tuple[str, LabelKind]]) -> None:
        """For a change to the profile's files, which needs it closed. It opens again even if that fails."""
        folder, place = self.folder, self.window.saveGeometry()
        assert folder
        QApplication.setQuitOnLastWindowClosed(False)
        _retire(self.window)
        self._held.close()
        try:
            outcome = change()
        finally:
            window = self.open(folder, Launch(), place)
            QApplication.setQuitOnLastWindowClosed(True)
        window.screens.profiles().tell(*outcome) if window else QApplication.quit()

    def close(self) -> None:
        self._held.close()
        os.environ[folders.PROFILE_VARIABLE] = self._asked_for

    def _take(self, folder: Path, launch: Launch) -> Tables:
        with contextlib.ExitStack() as held:
            held.enter_context(Lock(folder))
            tables = open_saved_tables(folder, launch)
            held.callback(tables.own.profile.close)
            self._held = held.pop_all()
        # This process and its children keep to this profile, whichever another window opens later.
        os.environ[folders.PROFILE_VARIABLE] = str(folder.absolute())
        profiles.remember(folder)
        profiles.clear_up()
        return tables

    def _show(self, tables: Tables, launch: Launch, place: QByteArray | None) -> MainWindow:
        model = TableModel(tables, Settings(tables.own.profile, self._speed), stay_in_practice=launch.practice)
        window = MainWindow(model)
        self.window = window
        window.screens.switch_requested.connect(self._switch_to)
        window.screens.reopen_requested.connect(self._reopen_after)
        if place:
            window.restoreGeometry(place)
        window.show()
        if self.folder and len(folders.profiles()) > 1:
            model.remarked.emit(f"This is the profile “{folders.name_of(self.folder)}”.")
        if tables.notice:
            print(f"bjdesk: {tables.notice}", file=sys.stderr)
            show_message(window, "Your profile was damaged", tables.notice)
        _report_damage(tables.own.profile, window)
        return window


def _report_damage(profile: Profile, window: MainWindow) -> None:
    """Now, and whenever more is found. A timer gathers what one reading finds into one message."""

    def report() -> None:
        text = _SET_ASIDE.format(names=listed(profile.damaged[::-1]))
        show_message(window, "Part of your profile was damaged", text).setText(text)

    timer = QTimer(window, singleShot=True)
    timer.timeout.connect(report)
    profile.on_damage = timer.start
    if profile.damaged:
        timer.start()


def _retire(window: MainWindow) -> None:
    window.close()
    for timer in window.findChildren(QTimer):
        timer.stop()  # its profile closes before Qt deletes it
    window.deleteLater()
