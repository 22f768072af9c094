"""Figures with their explanations in plain sight."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLayout, QSizePolicy, QWidget

from bjdesk.lab.report import RunVerdict
from bjdesk.simulation.figures import NOT_APPLICABLE, FigureKey, FigureLine
from bjdesk.ui.widgets.controls import STRETCH, Label, LabelKind, Panel, column, kind_of, spaced_grid

_WINNINGS = ("edge", "win_per_round", "win_per_hour")


class LabTab(QWidget):
    def lay_out(self, *parts: QWidget | QLayout | None, growing: int) -> None:
        layout = column(*parts)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(growing, 1)
        self.setLayout(layout)


class VerdictLabel(Label):
    def __init__(self) -> None:
        super().__init__(size=1.25, bold=True, wrap=True)

    def show_verdict(self, verdict: RunVerdict) -> None:
        self.show_as(verdict.text, kind_of(verdict.sign))


class FigureTile(Panel):
    def __init__(self) -> None:
        self.title, self.figure = Label(kind="faint"), Label(size=1.6, bold=True, wrap=True)
        self.explanation = Label(kind="faint", wrap=True)
        lines = column(self.title, self.figure, self.explanation, STRETCH)
        lines.setSpacing(2)
        super().__init__(lines)
        # Or the tiles would shift with each new estimate.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_line(self, line: FigureLine, kind: LabelKind) -> None:
        self.title.setText(line.title)
        self.figure.show_as(line.value, kind)
        self.explanation.setText(line.explanation)
        self.setAccessibleName(f"{line.title}: {line.value}")
        self.setAccessibleDescription(line.explanation)


class Tiles(QHBoxLayout):
    def __init__(self, *keys: FigureKey) -> None:
        super().__init__()
        self.tiles = {key: FigureTile() for key in keys}
        for tile in self.tiles.values():
            self.addWidget(tile, 1)

    def show_lines(self, lines: Mapping[FigureKey, FigureLine], sign: int) -> None:
        for key, tile in self.tiles.items():
            if key in lines:
                tile.show_line(lines[key], _kind(lines[key], sign))
            else:
                tile.figure.show_as(NOT_APPLICABLE)


class FigureList(Panel):
    """A figure a line."""

    def __init__(self, *keys: FigureKey) -> None:
        grid = spaced_grid(16, 3)
        self.rows = {key: (Label(), Label(bold=True), Label(kind="faint", wrap=True)) for key in keys}
        for line, labels in enumerate(self.rows.values()):
            labels[1].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for place, label in enumerate(labels):
                grid.addWidget(label, line, place)
        grid.setColumnStretch(2, 1)
        super().__init__(grid)

    def show_lines(self, lines: Mapping[FigureKey, FigureLine]) -> None:
        for key, (title, figure, explanation) in self.rows.items():
            title.setText(lines[key].title)
            figure.show_as(lines[key].value, _kind(lines[key], 0))
            explanation.setText(lines[key].explanation)


def _kind(line: FigureLine, sign: int) -> LabelKind:
    if not any(map(str.isdigit, line.value)):  # words in place of a figure
        return "faint"
    return kind_of(sign) if line.key in _WINNINGS else ""
