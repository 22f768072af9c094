"""What a run found for one seat: its worth, its results by count, and how a bankroll may go."""

from PySide6.QtWidgets import QHeaderView

from bjdesk.lab.counts import counts_summary
from bjdesk.lab.report import Report
from bjdesk.ui.lab.figures import FigureList, LabTab, Tiles, VerdictLabel
from bjdesk.ui.lab.plots import CountPlot, SettlingPlot
from bjdesk.ui.lab.text_tables_model import CountsTable
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import Label, Panel, fix_width, row, row_table
from bjdesk.ui.widgets.plots import Plot


class ResultPage(LabTab):
    def __init__(self) -> None:
        super().__init__()
        self.verdict, self.plot = VerdictLabel(), SettlingPlot()
        self.tiles = Tiles("win_per_hour", "win_per_round", "edge")
        self.others = FigureList("average_bet", "sd", "n0", "score")
        self.lay_out(self.verdict, self.tiles, Panel(self.plot), self.others, growing=2)

    def show_report(self, report: Report) -> None:
        self.verdict.show_verdict(report.verdict)
        self.tiles.show_lines(report.lines, report.verdict.sign)
        self.others.show_lines(report.lines)
        self.plot.show_settling(report.settling)


class CountsPage(LabTab):
    def __init__(self) -> None:
        super().__init__()
        self.summary, self.about = Label(size=1.25, bold=True, wrap=True), Label(kind="faint", wrap=True)
        self.edges = CountPlot("Edge at each count", "")
        self.frequencies = CountPlot("How often each count comes up", "Count before the deal")
        self.model, self.table = CountsTable(self), row_table("Results by count", padding=8)
        self.table.setModel(self.model)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        fix_width(self.table, "−00.00%" * 3, 66)
        both = row(Panel(self.edges, self.frequencies), self.table)
        self.lay_out(self.summary, self.about, both, growing=2)

    def show_report(self, report: Report) -> None:
        counts, columns, tones = report.counts, report.columns, theme.colours()
        edges = {columns.place(count.true_count): count.edge for count in counts if count.edge}
        self.summary.setText(counts_summary(counts, columns))
        self.about.setText(report.count_text)
        self.model.show_counts(counts, columns)
        self.edges.start(columns)
        for ahead, tint, name in (False, tones.bad, "House's edge"), (True, tones.good, "Player's edge"):
            side = {place: edge.value for place, edge in edges.items() if (edge.value > 0) is ahead}
            self.edges.bars(list(side), list(side.values()), tint, name)
        spans = [(place, edge.value, edge.margin) for place, edge in edges.items() if edge.margin]
        self.edges.whiskers(spans, tones.text, "Margin of error")
        self.frequencies.start(columns)
        shares = {columns.place(count.true_count): count.frequency for count in counts}
        self.frequencies.bars(list(shares), list(shares.values()), tones.series[1], "Share of rounds")


class BankrollPage(LabTab):
    def __init__(self) -> None:
        super().__init__()
        self.verdict, self.source = VerdictLabel(), Label(kind="faint", wrap=True)
        self.plot = Plot("Likely bankrolls over a trip", "Rounds played")
        self.figures = FigureList("trip", "broke", "risk_of_ruin", "bankroll_needed")
        self.lay_out(self.verdict, Panel(self.plot, self.source), self.figures, growing=1)

    def show_report(self, report: Report) -> None:
        self.verdict.show_verdict(report.verdict)
        self.figures.show_lines(report.lines)
        self.source.setText(report.fan_source)
        rounds, lowest, low, middle, high, highest = zip(*report.fan, strict=True)
        tones = theme.colours()
        self.plot.clear()
        self.plot.band(rounds, lowest, highest, tones.series[1], "Nine trips in ten", alpha=0.16)
        self.plot.band(rounds, low, high, tones.series[1], "Half of trips", alpha=0.34)
        self.plot.line(rounds, middle, tones.series[0], "A typical trip")
        self.plot.line((0, rounds[-1]), middle[:1] * 2, tones.faint, "At the start", width=1, dashed=True)
