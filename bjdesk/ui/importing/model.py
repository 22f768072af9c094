"""An import in the making: the files, the answers given so far, and how the chart compares with best play."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from bjdesk.analysis.api import chart_analysis
from bjdesk.analysis.results import ChartAnalysis
from bjdesk.coach.chart_costs import departures
from bjdesk.engine.rules import Rules
from bjdesk.files.sheets import Imported, Reading, SourceFile, read_sources
from bjdesk.files.sheets.results import contents
from bjdesk.players.charts import ready_chart
from bjdesk.strategy.chart import Place
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool


class ImportModel(QObject):
    changed = Signal()
    valued = Signal()  # best play, or its values, have come

    def __init__(self, rules: Rules, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self.rules = rules
        self.reading: Reading | None = None
        self.sources: Sequence[SourceFile | Path] = ()
        self.problem = ""  # why the latest files were refused; what was read before them stays
        self.best = ready_chart(rules)
        self.analysis: ChartAnalysis | None = None
        self.departures: dict[Place, str] = {}
        self._answers: dict[str, str] = {}
        self._pending: tuple[Sequence[SourceFile | Path], dict[str, str]] | None = None
        # Apart from the analyzer, so that a ruinous file cannot end the coach's process.
        self._readers = jobs.long_queue(self)
        self._reader, self._analyzer = LatestJob(self._readers, self), LatestJob(jobs, self)
        self._reader.answered.connect(self._use_reading)
        self._reader.refused.connect(self._refuse)
        self._analyzer.answered.connect(self._use_analysis)
        self._analyzer.refused.connect(self._refuse)
        self._analysis_asked = False

    @property
    def busy(self) -> bool:
        return self._pending is not None

    @property
    def imported(self) -> Imported:
        return self.reading.imported if self.reading else Imported()

    @property
    def ready(self) -> bool:
        return not self.busy and bool(self.reading and not self.reading.open_questions and contents(self.imported))

    def load(self, sources: Sequence[SourceFile | Path], *, adding: bool = False) -> None:
        if adding:
            self._read(list(dict.fromkeys((*self.sources, *sources))), self._answers)
        else:
            self._read(sources, {})

    def paste(self, text: str, *, adding: bool = False) -> None:
        if not text.strip():
            self._refuse("There is nothing to paste. Select the cells in your spreadsheet and copy them first.")
            return
        number = 1 + adding * sum(isinstance(source, SourceFile) for source in self.sources)
        name = "Pasted cells" if number == 1 else f"Pasted cells {number}"
        self.load([SourceFile(name, text.encode(errors="replace"))], adding=adding)

    def answer(self, key: str, answer: str | None) -> None:
        sources, answers = self._pending or (self.sources, self._answers)
        others = {other: given for other, given in answers.items() if other != key}
        self._read(sources, others if answer is None else others | {key: answer})

    def close(self) -> None:
        self._analyzer.withdraw()
        self._readers.close()

    def _read(self, sources: Sequence[SourceFile | Path], answers: dict[str, str]) -> None:
        self._pending, self.problem = (sources, answers), ""
        self._reader.ask(read_sources, sources, answers)
        self.changed.emit()

    def _use_reading(self, reading: Reading) -> None:
        self.sources, self._answers = self._pending or (self.sources, self._answers)
        self.reading, self._pending = reading, None
        if reading.imported.chart and not self._analysis_asked:
            self._analysis_asked = True
            self._analyzer.ask(chart_analysis, self.rules)
        self._compare()
        self.changed.emit()

    def _refuse(self, problem: str) -> None:
        names = (source.name for source in (self._pending[0] if self._pending else ()))
        name = next((name for name in names if problem.lower().startswith(name.lower())), "")  # it keeps its case
        self.problem, self._pending = name + problem[len(name) :], None
        self.changed.emit()

    def _use_analysis(self, analysis: ChartAnalysis) -> None:
        self.analysis, self.best = analysis, analysis.chart
        self._compare()
        self.valued.emit()

    def _compare(self) -> None:
        self.departures = departures(self.imported.chart, self.best, self.rules) if self.best else {}
