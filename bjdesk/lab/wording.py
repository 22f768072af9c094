"""The lab's figures as a newcomer reads them: rounded to what matters, with the margin told in words."""

from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.simulation import Estimate
from bjdesk.simulation.figures import NOT_APPLICABLE, FigureKey, FigureLine, LongRunFigures, Rates
from bjdesk.text.numbers import percent

BROKE_IN_A_TRIP, BROKE_EVER = "Broke within one trip", "Broke if you never stop"
_LONG_RUN_KEYS = ("n0", "score", "risk_of_ruin", "bankroll_needed")
_CHANCES = ("risk_of_ruin", "broke")  # which are never nil
_FEW_CENTS = 10  # a smaller margin needs only one digit
_TITLES: dict[FigureKey, str] = {
    "edge": "Player's edge",
    "win_per_round": "Each round",
    "win_per_hour": "Each hour",
    "sd": "Usual swing",
    "n0": "Time to beat luck (N0)",
    "score": "Game's rating (SCORE)",
    "risk_of_ruin": BROKE_EVER,
    "trip": "A trip's result",
    "broke": BROKE_IN_A_TRIP,
}
_MEANINGS: dict[FigureKey, str] = {
    "bankroll_needed": "The bankroll that holds the chance of ever going broke to the risk that you accept.",
    "average_bet": "What is bet before the deal, averaged over all rounds.",
    "sd": "How far one round usually lands from the average: its standard deviation.",
    "n0": "How long a winning game takes to outgrow luck: by then, five players in six are ahead.",
    "score": "For comparing games: the win in 100 rounds, with bets sized for a $10,000 bankroll.",
}


def amount_text(cents: float, *, signed: bool = False) -> str:
    """In cents below a dollar, as in 27¢ or 2.7¢, and in whole dollars from a hundred."""
    size = abs(cents)
    sign = "" if not signed or not size else "−" if cents < 0 else "+"
    if round(size) < DOLLAR:
        return f"{sign}{round(size, 3):.2g}¢"
    return sign + format_money(round(size) if size < 100 * DOLLAR else round(size / DOLLAR) * DOLLAR)


def plain_lines(
    lines: list[FigureLine], figures: LongRunFigures, rounds_per_hour: int, rates: Rates
) -> dict[FigureKey, FigureLine]:
    """The terminal's lines, reworded. Where a figure of the long run has no value, its place says why."""
    why = "only for a winning game" if rates.steady else "only for steady bets"
    hour, each = figures.win_per_hour, figures.win_per_round
    values: dict[FigureKey, str] = {
        "win_per_hour": amount_text(hour.value, signed=True),
        "win_per_round": amount_text(each.value, signed=True),
    }
    meanings = _MEANINGS | {
        "win_per_hour": f"On average, at {rounds_per_hour:,} rounds an hour. {_margin_text(hour)}".strip(),
        "win_per_round": f"On average, over all rounds. {_margin_text(each)}".strip(),
    }
    values |= {line.key: "under 0.1%" for line in lines if line.key in _CHANCES and line.value == "0.0%"}
    if side_bets := rates.side_bet_ev * rates.unit * rounds_per_hour * rates.time_dealt:
        meanings["win_per_hour"] += f" Side bets make up {amount_text(side_bets, signed=True)} of it."
        meanings["win_per_round"] = f"On average, without side bets. {_margin_text(each)}".strip()
    if figures.edge:
        values["edge"], meanings["edge"] = percent(figures.edge.value, 2, signed=True), _edge_meaning(figures.edge)
    if figures.n0 is not None and figures.score is not None:
        values["n0"], values["score"] = f"{figures.n0:,.0f} rounds", amount_text(figures.score * DOLLAR)
    return {
        key: FigureLine(
            key,
            _TITLES.get(key, title),
            why if key in _LONG_RUN_KEYS and value == NOT_APPLICABLE else values.get(key, value),
            meanings.get(key, explanation),
        )
        for key, title, value, explanation in lines
    }


def _edge_meaning(edge: Estimate) -> str:
    share = edge.times(100 * DOLLAR)
    amount = amount_text(share.value)
    meaning = f"{amount} is won for every $100 bet." if share.value > 0 else f"{amount} of every $100 bet is lost."
    return f"{meaning} {_margin_text(share)}".strip()


def _margin_text(cents: Estimate) -> str:
    if not cents.margin:
        return ""
    if round(abs(cents.value)) >= DOLLAR and round(cents.margin) in range(1, DOLLAR):  # in the figure's own unit
        return f"Give or take ${cents.margin / DOLLAR:.2f}."
    margin = float(f"{cents.margin:.1g}") if cents.margin < _FEW_CENTS else cents.margin
    return f"Give or take {amount_text(max(margin, 0.001))}."
