"""Asking for a file, without holding up the window."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from bjdesk.ui.widgets.messages import ask


def choose_file(
    parent: QWidget, title: str, kinds: Mapping[str, str], chosen: Callable[[Path], object], *, save_as: str = ""
) -> None:
    """`kinds` has a suffix for each filter. With `save_as`, a suggested name, the file is one to write."""
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    chooser = QFileDialog(parent, title, str(folder if folder.is_dir() else Path.home()), ";;".join(kinds))
    suffix = next(iter(kinds.values()))

    def follow_filter(kind: str) -> None:
        nonlocal suffix
        suffix = kinds.get(kind, suffix)  # GTK's chooser also reports an empty filter

    def save(name: str) -> None:
        # Not Qt's default suffix, which is added after a desktop's own chooser has asked about replacing a file.
        if Path(name).suffix[1:2].isalpha():
            chosen(Path(name))
            return
        path = Path(name.rstrip(".") + suffix)
        if os.path.lexists(path):
            question = f"{path.name} already exists in {path.parent}. Do you want to replace it?"
            ask(parent, title, question, {"Replace": lambda: chosen(path)})
        else:
            chosen(path)

    if save_as:
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.selectFile(save_as)
        chooser.filterSelected.connect(follow_filter)
        chooser.fileSelected.connect(save)
    else:
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        chooser.fileSelected.connect(lambda name: chosen(Path(name)))
    chooser.finished.connect(chooser.deleteLater)
    chooser.open()
