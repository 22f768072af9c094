"""The review queue: what was missed, in a drill or at the table, comes back when FSRS says so."""

import contextlib
import json
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from bjdesk.coach.chart_costs import best_play
from bjdesk.coach.grading import Standard
from bjdesk.drills.cells import Cell, holdings
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.plans import plan_of
from bjdesk.storage.profile import Profile
from bjdesk.storage.review_cards import Mistakes, ReviewCard, all_cards, read_card, save_card, take_new_mistakes
from bjdesk.strategy.chart import HARD, SOFT, Chart, Row, wishes

# A miss is due at once, so that it can be put right while it is fresh.
_STEPS = (timedelta(0), timedelta(minutes=10))
_CHEAP_RETENTION, _DEAR_RETENTION = 0.85, 0.95
_DEAR = 0.2  # of the bet
_OPENING_ONLY = {Action.DOUBLE, Action.SPLIT, Action.SURRENDER, Action.DECLINE}


def misses(profile: Profile) -> dict[str, int]:
    return {card.key: card.misses for card in all_cards(profile)}


def note_miss(profile: Profile, key: str, now: float, cost: float = 0, times: int = 1) -> None:
    card = read_card(profile, key) or ReviewCard(key, 0, 0, 0, "")
    card = card._replace(cost=max(card.cost, cost), misses=card.misses + times)
    save_card(profile, _scheduled(card, now, remembered=False))


def note_right(profile: Profile, key: str, now: float) -> None:
    """It counts as a review wherever it was asked, if its card was due."""
    card = read_card(profile, key)
    if card and card.due <= now:
        save_card(profile, _scheduled(card, now, remembered=True))


def queue_mistakes(profile: Profile, now: float) -> None:
    """Takes in the graded mistakes of real play that are not in yet, however old. It needs a transaction."""
    found = take_new_mistakes(profile)
    if not found:
        return
    plan = plan_of(profile)
    charts = {words: ChartSource(Rules.parse(words), wait=False) for words in {kind.rules for kind in found}}
    alike: dict[str, list[Mistakes]] = {}
    for kind in found:
        if key := _key(kind, plan, charts[kind.rules]):
            alike.setdefault(key, []).append(kind)
    for key, kinds in alike.items():
        note_miss(profile, key, now, max(kind.cost for kind in kinds), sum(kind.times for kind in kinds))


def _key(kind: Mistakes, plan: PlayerSpec, charts: ChartSource) -> str | None:
    """None for a slip that only perfect play sees: no rule can be learnt from it."""
    action, advised, by_plan = Action(kind.action), Action(kind.advised), kind.standard == Standard.INDICES
    cell = Cell.parse([kind.row, str(kind.upcard)])
    if cell.row is None:
        return cell.key(advised) if by_plan else cell.key() if action is Action.INSURE else None
    row, cell = cell.row, cell._replace(early=Action.DECLINE in (action, advised))
    if by_plan and any((index.row, index.upcard) == cell[:2] for index in plan.indices_in(charts).plays):
        return cell.key(advised)
    chart = plan.chart_in(charts) if by_plan else charts.chart()
    opening_only = _OPENING_ONLY - {Action.DOUBLE} if charts.rules.variant.late_doubles else _OPENING_ONLY
    plays = dict(_plays_by_length(chart, charts.rules, row, cell.upcard, longer=not {action, advised} & opening_only))
    if cell.early and plays.get(row) is not Action.SURRENDER:
        plays[row] = Action.DECLINE
    held = next((held for held, play in plays.items() if play is advised), None)
    if held is None and kind.standard == Standard.PERFECT and action in plays.values():
        return None
    return cell._replace(row=held or next(iter(plays), row)).key()


def _plays_by_length(
    chart: Chart, rules: Rules, row: Row, upcard: int, *, longer: bool
) -> Iterator[tuple[Row, Action]]:
    """A grade does not say how many cards were held, but the play that it advised gives that away."""
    if holdings(row):
        yield row, wishes(chart.cell(row, upcard))[0]
    if longer and row.kind in (HARD, SOFT):
        for held in sorted(
            {row._replace(cards=3), *(other for other in chart.rows if other._replace(cards=2) == row)} - {row}
        ):
            if holdings(held):
                yield held, wishes(best_play(chart, [held], rules).cell(held, upcard))[0]


def _scheduled(card: ReviewCard, now: float, *, remembered: bool) -> ReviewCard:
    """The dearer the mistake, the less it may be forgotten, so the sooner it comes back."""
    import fsrs

    retention = _CHEAP_RETENTION + (_DEAR_RETENTION - _CHEAP_RETENTION) * min(card.cost / _DEAR, 1)
    scheduler = fsrs.Scheduler(
        desired_retention=retention, learning_steps=_STEPS, relearning_steps=_STEPS, enable_fuzzing=False
    )
    when = datetime.fromtimestamp(int(now), UTC)
    state = fsrs.Card(card_id=0, due=when)
    with contextlib.suppress(ValueError, KeyError, TypeError):  # a new card, or one that must start again
        state = fsrs.Card.from_dict(json.loads(card.card))
    state, _ = scheduler.review_card(state, fsrs.Rating.Good if remembered else fsrs.Rating.Again, when)
    return card._replace(due=int(state.due.timestamp()), card=json.dumps(state.to_dict()))
