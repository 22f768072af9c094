"""Writing a player as `player_file` reads it. A file holds what the player uses, and leaves out what is usual."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from bjdesk.engine.cards import VALUE_NAMES
from bjdesk.engine.money import to_dollars
from bjdesk.files.strategy_tables import UNSET
from bjdesk.files.writing import write_document
from bjdesk.players.edits import uses_chart, uses_indices
from bjdesk.players.spec import PlayerSpec, play_kind
from bjdesk.strategy.betting import BetStyle, Betting, RampStep, format_ramp
from bjdesk.strategy.chart import UPCARDS
from bjdesk.strategy.counts import COUNTS, Count
from bjdesk.strategy.indices import IndexSet

_FEW_CELLS = 3


def save_player_file(path: Path, name: str, spec: PlayerSpec) -> None:
    write_document(path, {"name": name, **player_table(spec)})


def player_table(spec: PlayerSpec) -> dict[str, Any]:
    usual = PlayerSpec(insurance=play_kind(spec.play).insurance)
    table: dict[str, Any] = {"play": spec.play, **_betting(spec.betting)}
    if spec.insurance != usual.insurance:
        table["insurance"] = spec.insurance.value
    if spec.mistake_rate != usual.mistake_rate:
        table["mistake_rate"] = spec.mistake_rate
    if spec.pace != usual.pace:
        table["pace"] = spec.pace.value
    if spec.best_indices is not None and uses_indices(spec):
        table["best_indices"] = spec.best_indices
    if spec.side_bets:
        table["side_bets"] = {name: to_dollars(stake) for name, stake in spec.side_bets}
    if spec.count != usual.count:
        table["count"] = _count(spec.count)
    if spec.indices and uses_indices(spec):
        table["indices"] = _indices(spec.indices)
    if spec.chart and uses_chart(spec):
        table["chart"] = {str(row): _chart_row(cells) for row, cells in spec.chart}
    if spec.mix:
        table["mix"] = {str(row): _mix_row(names) for row, names in spec.mix}
    return table


def _betting(betting: Betting) -> dict[str, Any]:
    table: dict[str, Any] = {"betting": betting.style.value, "unit": to_dollars(betting.unit)}
    counts = {"enter_at": betting.enter_at, "sit_out_below": betting.sit_out_below, "leave_below": betting.leave_below}
    table |= {key: count for key, count in counts.items() if count is not None}
    if betting.style is BetStyle.RAMP:
        return {
            **table,
            "ramp": format_ramp(betting.ramp or (RampStep(0, 1),)),
        }  # with no steps, it always bets one unit
    return {**table, "percent": betting.percent} if betting.style is BetStyle.FRACTION else table


def _count(count: Count) -> str | dict[str, Any]:
    key = next((key for key, known in COUNTS.items() if (known.name, known.tags) == (count.name, count.tags)), None)
    settings = _settings(count)
    if key is None:
        return {"name": count.name, "tags": [tag if tag % 1 else int(tag) for tag in count.tags], **settings}
    usual = _settings(COUNTS[key])
    differing = {name: value for name, value in settings.items() if value != usual[name]}
    return {"system": key, **differing} if differing else key


def _settings(count: Count) -> dict[str, Any]:
    reading = {"conversion": count.conversion.value, "deck_estimate": count.estimate.value}
    return {**reading, "ace_side": count.ace_side, "pivot": count.pivot, "red_sevens": count.red_sevens}


def _indices(indices: IndexSet) -> dict[str, Any]:
    plays = tomlkit.array().multiline(True)
    for row, upcard, action, index, below in indices.plays:
        up = VALUE_NAMES[upcard - 1]
        plays.append(
            _inline({"hand": str(row), "up": up, "action": action.value, "index": index, "below": below.value})
        )
    return {"plays": plays} if indices.insurance is None else {"insurance": indices.insurance, "plays": plays}


def _chart_row(cells: tuple[str, ...]) -> str | InlineTable:
    if 0 < sum(map(bool, cells)) <= _FEW_CELLS:
        return _by_upcard(cells)
    return " ".join(f"{cell or UNSET:2}" for cell in cells).rstrip()


def _mix_row(names: tuple[str, ...]) -> str | InlineTable:
    return names[0] if len(set(names)) == 1 and len(names[0].split()) == 1 else _by_upcard(names)


def _by_upcard(cells: tuple[str, ...]) -> InlineTable:
    return _inline({VALUE_NAMES[upcard - 1]: cell for upcard, cell in zip(UPCARDS, cells, strict=True) if cell})


def _inline(values: Mapping[str, Any]) -> InlineTable:
    table = tomlkit.inline_table()
    table.update(values)
    return table
