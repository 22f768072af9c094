"""Asking for a name."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from bjdesk.engine.errors import BjdeskError
from bjdesk.text.sentences import sentence
from bjdesk.ui.widgets.controls import Dialog, Label, captioned, column


class NamePrompt(Dialog):
    """Asks for a name. If `take` refuses it with a BjdeskError, that is shown, and what was typed stays."""

    def __init__(self, parent: QWidget, title: str, question: str, name: str, take: Callable[[str], None]) -> None:
        super().__init__(parent, title, modal=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._take = take
        self.name = QLineEdit(name)
        self.name.selectAll()
        self.remark = Label(kind="bad", wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(*captioned(question, self.name), self.remark, buttons))
        self.setMinimumWidth(400)

    def accept(self) -> None:
        try:
            self._take(self.name.text())
        except BjdeskError as error:
            self.remark.setText(sentence(str(error)))
        else:
            super().accept()
