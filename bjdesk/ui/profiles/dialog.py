"""Several profiles, and their backups."""

import contextlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from bjdesk import backups, folders
from bjdesk.atomic_file import AtomicFile
from bjdesk.engine.errors import BjdeskError
from bjdesk.storage import profiles
from bjdesk.storage.profile import Lock
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.file_job import FileJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.widgets.controls import STRETCH, Dialog, Label, LabelKind, button, close_box, column, named, row
from bjdesk.ui.widgets.file_chooser import choose_file
from bjdesk.ui.widgets.messages import ask
from bjdesk.ui.widgets.name_prompt import NamePrompt
from bjdesk.ui.widgets.speech import announce

_EXPLANATION = (
    "Each profile has its own bankroll, history, statistics, training and settings. "
    "An unfinished hand waits in its profile until you come back."
)
_BACKUPS = {f"bjdesk backup (*{backups.SUFFIX})": backups.SUFFIX}


class ProfilesDialog(Dialog):
    switch_requested = Signal(object)  # a profile's folder
    # A change that needs the profile in use closed. It returns the words, and their kind, to `tell` afterwards.
    reopen_requested = Signal(object)

    def __init__(self, in_use: Path | None, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Profiles and Backups", modal=True)
        self._in_use, self.file_job = in_use, FileJob(jobs, self)
        self._scratch = contextlib.ExitStack()
        self._folders: list[Path] = []
        self.list = named(QListWidget(), "Profiles")
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.switch = button("&Switch to It", lambda: self.switch_requested.emit(self.chosen))
        self.switch.setDefault(True)
        self.new = button("&New…", partial(self._ask_name, renaming=False))
        self.rename = button("Rena&me…", partial(self._ask_name, renaming=True))
        self.delete = button("&Delete…", self._ask_to_delete)
        self.back_up, self.restore = button("&Back Up…", self._choose_target), button("&Restore…", self._choose_backup)
        self.remark = Label(wrap=True)
        self.remark.setMinimumHeight(2 * self.fontMetrics().height())
        actions = column(self.switch, self.new, self.rename, self.delete, STRETCH, self.back_up, self.restore)
        layout = column(Label(_EXPLANATION, "faint", wrap=True), row(self.list, actions), self.remark, close_box(self))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.list.currentRowChanged.connect(self._enable)
        self.list.itemDoubleClicked.connect(self.switch.click)
        self.file_job.busy_changed.connect(self._enable)
        self.file_job.busy_changed.connect(self.list.setFocus)  # disabling the rest had passed it to Close
        self.file_job.refused.connect(self._refuse)
        self.finished.connect(self._clean_up)
        self._fill(self._in_use)
        self.setMinimumSize(560, 400)
        self.resize(640, 420)

    @property
    def chosen(self) -> Path:
        return self._folders[self.list.currentRow()]

    def tell(self, words: str, kind: LabelKind = "good") -> None:
        self.remark.show_as(words, kind)
        announce(self, words)

    def back_up_to(self, path: Path) -> None:
        done = f"Backed up “{folders.name_of(self.chosen)}” to {path}."
        self.tell("Backing up…", "faint")
        self.file_job.run(backups.back_up, self.chosen, AtomicFile(path), done=lambda _: self.tell(done))

    def restore_from(self, path: Path) -> None:
        def check() -> None:
            self._scratch.close()
            scratch = self._scratch.enter_context(backups.scratch_folder())
            self.tell("Checking the backup…", "faint")
            self.file_job.run(backups.unpack, path, scratch, done=lambda _: self._ask_where(path, scratch))

        self._attempt(check)

    def _fill(self, chosen: Path | None) -> None:
        self.list.clear()
        self._folders = folders.profiles()
        for folder in self._folders:
            in_use = "  (in use)" if folder == self._in_use else ""
            self.list.addItem(f"{folders.name_of(folder)}{in_use}\n{profiles.summary(folder)}")
        self.list.setCurrentRow(self._folders.index(chosen) if chosen in self._folders else 0)
        self.list.setFocus()

    def _enable(self) -> None:
        idle, in_use = not self.file_job.busy, self.chosen == self._in_use
        for part in self.list, self.new, self.rename, self.back_up, self.restore:
            part.setEnabled(idle)
        self.switch.setEnabled(idle and not in_use)
        first = "The first profile cannot be deleted." if self.chosen == folders.base() else ""
        refusal = first or ("Switch to another profile before deleting this one." if in_use else "")
        self.delete.setEnabled(idle and not refusal)
        self.delete.setToolTip(refusal)

    def _attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except BjdeskError as error:
            self._refuse(sentence(str(error)))

    def _refuse(self, why: str) -> None:
        self.tell(why, "bad")

    def _ask_name(self, *, renaming: bool) -> None:
        folder = self.chosen if renaming else None
        title, name = ("Rename the Profile", folders.name_of(folder)) if folder else ("New Profile", "")
        NamePrompt(self, title, "The profile's &name:", name, partial(self._name, folder)).open()

    def _name(self, folder: Path | None, name: str) -> None:
        if folder:
            profiles.rename(folder, name)
        self._fill(folder or profiles.create(name))
        self.tell("" if folder else f"“{folders.name_of(self.chosen)}” is ready. Switch to it to play.")

    def _ask_to_delete(self) -> None:
        folder, name = self.chosen, folders.name_of(self.chosen)

        def delete() -> None:
            profiles.delete(folder)
            self._fill(self._in_use)
            self.tell(f"Deleted “{name}”.", "")

        question = (
            f"Delete “{name}”, with its bankroll and history? This cannot be undone.\n\n{profiles.summary(folder)}"
        )
        ask(self, "Delete this profile?", question, {"&Delete": partial(self._attempt, delete)})

    def _choose_target(self) -> None:
        name = "".join(letter if letter.isalnum() else "-" for letter in folders.name_of(self.chosen)).strip("-")
        suggestion = f"{name or 'profile'}-{time.strftime('%Y-%m-%d')}{backups.SUFFIX}"
        choose_file(self, "Back Up the Profile", _BACKUPS, self.back_up_to, save_as=suggestion)

    def _choose_backup(self) -> None:
        choose_file(self, "Restore a Backup", {**_BACKUPS, "All files (*)": ""}, self.restore_from)

    def _ask_where(self, path: Path, scratch: Path) -> None:
        def as_new() -> None:
            self._restore(scratch, profiles.create(profiles.free_name(path.stem, "restored")))

        self.tell("")
        question = (
            f"{path.name} has passed its check. {profiles.summary(scratch)}.\n\n"
            f"Put it in place of “{folders.name_of(self.chosen)}”, or add it as a new profile? "
            "A replaced profile is kept, under another name."
        )
        replace = partial(self._restore, scratch, self.chosen)
        ask(
            self, "Restore this backup?", question, {"&Replace": replace, "&Add as New": partial(self._attempt, as_new)}
        )

    def _restore(self, scratch: Path, folder: Path) -> None:
        def move_in() -> tuple[str, LabelKind]:
            try:
                with Lock(folder):
                    return backups.restored_text(folder, profiles.move_in(scratch, folder)), "good"
            except BjdeskError as error:
                return f"{sentence(str(error))} Nothing was restored.", "bad"

        with self._scratch.pop_all():  # it must outlast this dialog, which closes with its window
            if folder == self._in_use:
                self.reopen_requested.emit(move_in)
            else:
                outcome = move_in()
                self._fill(folder)
                self.tell(*outcome)

    def _clean_up(self) -> None:
        self.file_job.close()
        self._scratch.close()
