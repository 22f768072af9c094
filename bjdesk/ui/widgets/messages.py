"""Messages about things that went wrong, and questions before what cannot be undone."""

import traceback
from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from bjdesk.engine.errors import BjdeskError
from bjdesk.error_log import log_error
from bjdesk.ui.widgets.zoom import dialog_type, set_type


def show_message(parent: QWidget | None, title: str, text: str, details: str = "") -> QMessageBox:
    """While one is showing, the same message again only brings it forward."""
    for earlier in parent.findChildren(QMessageBox) if parent else ():
        if earlier.isVisible() and earlier.windowTitle() == title:
            earlier.raise_()
            return earlier
    box = _box(parent, title, text)
    box.setDetailedText(details)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    if parent:
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()
    return box


def show_error(parent: QWidget, error: BaseException) -> None:
    if isinstance(error, BjdeskError):
        show_message(parent, "That did not work", str(error))
        return
    details, log = "".join(traceback.format_exception(error)), log_error(error)
    where = f"The details have been written to {log}." if log else "The details are below."
    text = (
        f"bjdesk met an unexpected error. Your game is stored as it stood, so it is safe to quit and come back. {where}"
    )
    show_message(parent, "Something went wrong", text, details)


def ask(parent: QWidget, title: str, question: str, answers: Mapping[str, Callable[[], object]]) -> QMessageBox:
    """Enter and Escape both cancel."""
    box = _box(parent, title, question)
    box.setIcon(QMessageBox.Icon.NoIcon)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    acts = {box.addButton(words, QMessageBox.ButtonRole.AcceptRole): act for words, act in answers.items()}
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.buttonClicked.connect(lambda clicked: acts[clicked]() if clicked in acts else None)
    box.open()
    return box


def offer_unsaved_play(problem: str) -> bool:
    box = _box(None, "Your profile cannot be used", f"{problem}\n\nYou can still play, but nothing will be saved.")
    play = box.addButton("Play Without Saving", QMessageBox.ButtonRole.AcceptRole)
    box.addButton("Quit", QMessageBox.ButtonRole.RejectRole)
    box.exec()
    return box.clickedButton() is play


def _box(parent: QWidget | None, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    if parent:
        size = dialog_type(parent)
        set_type(box, size)
        box.setContentsMargins(size // 2, size // 2, size // 2, size // 2)  # Qt rebuilds its layout with each change
    return box
