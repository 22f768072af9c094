"""Drills on how to play a hand: basic strategy, and index plays."""

import functools
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bjdesk.coach import reasons
from bjdesk.coach.chart_parts import is_met
from bjdesk.coach.grading import Standard, advise
from bjdesk.drills.cells import INSURANCE, Cell, cell_weights, deal, further_cells, holdings, neighbours
from bjdesk.drills.questions import Answer, DrillQuestion, Lesson, Price, Scene, value_name, varied
from bjdesk.drills.shoes import runnings_for, shoe_after, shoe_at
from bjdesk.engine import actions
from bjdesk.engine.actions import Action, Turn
from bjdesk.engine.cards import ACE, DECK, Card
from bjdesk.engine.description import upcard_text
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.money import format_money
from bjdesk.engine.streams import Stream
from bjdesk.players.spec import COUNTER, OWN_CHART, PlayerSpec
from bjdesk.strategy.chart import DOUBLED, HARD, PAIR, SOFT, Row, wishes
from bjdesk.strategy.counts import format_count
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.strategy.plays import IndexPlay
from bjdesk.strategy.seen_cards import ShoeView
from bjdesk.strategy.situation import Situation
from bjdesk.text.hands import ACTION_NAMES, answer_name, situation_text
from bjdesk.text.numbers import money_text

ALL, SURRENDER, BEST = "all", "surrender", "best"
BEST_INDICES = 10
_KINDS = {"hard": HARD, "soft": SOFT, "pairs": PAIR}
_LONGER = {HARD: range(12, 18), SOFT: range(17, 20)}  # the totals that are also asked with three cards
_INSURABLE = (Row(HARD, 12), Row(HARD, 16), Row(HARD, 19), Row(PAIR, 10), Row(SOFT, 18), Row(HARD, 11))
_PAST_THE_INDEX = (0, 0, 0, 1, 1, 2)
_PROMPTS = {
    actions.Question.PLAY: "What is your play?",
    actions.Question.INSURANCE: "The dealer offers insurance. Do you take it?",
    actions.Question.EARLY_SURRENDER: "Do you give up half your bet before the dealer checks for blackjack?",
}


@dataclass(frozen=True)
class PlayQuestion(DrillQuestion):
    situation: Situation
    spec: PlayerSpec  # whose play is the answer
    standard: Standard

    def text(self, answer: Answer) -> str:
        assert isinstance(answer, Action)
        playing = self.situation.turn.question is actions.Question.PLAY
        return answer_name(self.situation, answer) if playing else ACTION_NAMES[answer]

    def price(self, given: Answer) -> Price:
        assert isinstance(given, Action)
        advice, stake = advise(self.situation, self.spec), self.lesson.stake
        cost, words = advice.grade(given, self.standard).cost, reasons.reason(advice, self.standard)
        if cost:
            words += f"\n\nYour play costs {money_text(cost * stake)} on average, on a {format_money(stake)} bet."
        elif cost is not None and given is not self.answer:
            words += "\n\nIt is so close that with these very cards your play costs nothing."
        return Price(cost or 0, words, advice.shown_values())


class Side(NamedTuple):
    """One side of an index, with a hand that shows it."""

    cell: Cell
    threshold: int
    reached: bool
    above: Action
    below: Action

    @property
    def play(self) -> Action:
        return self.above if self.reached else self.below


def basic_questions(lesson: Lesson, variant: str, number: int, rng: random.Random) -> list[DrillQuestion]:
    weights = cell_weights(lesson.chart, lesson.misses)
    if not lesson.rules.classic:
        weights |= further_cells(lesson.chart)
    wanted = {cell: weight for cell, weight in weights.items() if _belongs(lesson, cell, variant)}
    return [basic_question(lesson, _dressed(lesson, cell, variant, rng), rng) for cell in varied(wanted, number, rng)]


def basic_refusal(lesson: Lesson, variant: str) -> str:
    if variant == SURRENDER and not lesson.rules.surrender_offered(Card("T")):
        return "This table does not offer surrender. Choose one that does in Table Set-up."
    if variant == SURRENDER and not any(_belongs(lesson, cell, variant) for cell in cell_weights(lesson.chart, {})):
        return "Your chart never surrenders."
    if variant == "pairs" and lesson.rules.max_hands == 1:
        return "This table does not allow splitting, so a pair is played by its total."
    return ""


def basic_question(lesson: Lesson, cell: Cell, rng: random.Random) -> DrillQuestion:
    hand, upcard = _deal(lesson, cell, rng)
    situation = _situation(lesson, cell, hand, upcard, shoe_after(lesson.deck, lesson.rules.decks, [*hand, upcard]))
    spec = PlayerSpec(OWN_CHART, chart=lesson.plan.chart) if lesson.own_chart else PlayerSpec()
    standard = Standard.INDICES if lesson.own_chart else Standard.BASIC
    return _question(lesson, cell.key(), situation, spec, standard)


def index_questions(lesson: Lesson, variant: str, number: int, rng: random.Random) -> list[DrillQuestion]:
    found = sides(lesson)[: 2 * BEST_INDICES if variant == BEST else None]

    def need(side: Side) -> int:
        return 1 + min(lesson.misses.get(side.cell.opening.key(side.play), 0), 3)

    # The indices are in order of worth, and the first few earn most of what they all do.
    pairs = enumerate(zip(found[::2], found[1::2], strict=True), BEST_INDICES)
    weights = {pair: sum(map(need, pair)) / place for place, pair in pairs}
    chosen = (rng.choices(pair, list(map(need, pair)))[0] for pair in varied(weights, number, rng))
    return [index_question(lesson, side, rng) for side in chosen]


def index_refusal(lesson: Lesson, _variant: str) -> str:
    return "" if sides(lesson) else "Your plan has no index plays that this table allows. Choose some in My Count."


def index_question(lesson: Lesson, side: Side, rng: random.Random) -> DrillQuestion:
    count, decks, past = lesson.count, lesson.rules.decks, rng.choice(_PAST_THE_INDEX)
    reading = side.threshold + past if side.reached else side.threshold - 1 - past
    hand, upcard = _deal(lesson, side.cell, rng)
    unseen = max(lesson.shoe_size // 2, 3 * len(DECK) // 4)
    running = runnings_for(count, reading, unseen)
    shoe = shoe_at(count, decks, running[len(running) // 2], unseen, [*hand, upcard])
    spec = PlayerSpec(
        COUNTER, insurance=InsuranceHabit.BY_COUNT, count=count, indices=lesson.indices, chart=lesson.plan.chart
    )
    above, below, at = side.above.name.lower(), side.below.name.lower(), format_count(side.threshold)
    rule = f"Your index: {above} at a {count.reading_name} of {at} or more; below that, {below}."
    facts = ((count.reading_name.capitalize(), format_count(count.true(shoe))),)
    situation = _situation(lesson, side.cell, hand, upcard, shoe)
    return _question(lesson, side.cell.opening.key(side.play), situation, spec, Standard.INDICES, rule, facts)


@functools.lru_cache(maxsize=1)
def sides(lesson: Lesson) -> list[Side]:
    """Both sides of each index that changes a play at this table, the most valuable first."""
    indices, found = lesson.indices, []
    if indices.insurance is not None and lesson.rules.insurance:
        found.append(Side(INSURANCE, indices.insurance, True, Action.INSURE, Action.DECLINE))
    play = IndexPlay(lesson.plan.chart_in(lesson.charts), lesson.count, indices.plays)
    for index in indices.plays:
        # Where two cards would surrender on either side, it takes three to meet the index.
        rows = [index.row] if index.row.kind == PAIR else [index.row, index.row._replace(cards=3)]
        early = index.option is Action.SURRENDER and _asks_early(lesson, index.upcard)
        for cell in (Cell(row, index.upcard, early) for row in rows if holdings(row)):
            above, below = (_play_at(lesson, play, cell, index.threshold - less) for less in (0, 1))
            if above is not below:
                found.append(Side(cell, index.threshold, True, above, below))
                break
    return [side._replace(reached=reached) for side in found for reached in (True, False)]


def focus_questions(lesson: Lesson, cell: Cell, number: int, rng: random.Random) -> list[DrillQuestion]:
    """One cell among its neighbours, so that its answer cannot just be repeated."""
    counted = sides(lesson) if lesson.standard is Standard.INDICES else []
    if cell.row:
        around = [Cell(*other) for other in neighbours(cell.row._replace(cards=2), cell.upcard)]
    else:
        around = [] if any(side.cell == cell for side in counted) else [Cell(row, ACE) for row in _INSURABLE]
    cells = [cell]
    for other in varied(dict.fromkeys(around or cells, 1), number, rng):
        cells += [other, cell] if rng.random() < 0.7 else [other]
    questions: list[DrillQuestion] = []
    for asked in cells[:number]:
        here = [side for side in counted if side.cell.opening == asked.opening]
        # An index may lie at a rare count, and the mistake may be in the chart's own play, so both are asked.
        if here and (asked.row is None or rng.random() < 0.5):
            questions.append(index_question(lesson, rng.choice(here), rng))
        else:
            questions.append(basic_question(lesson, _dressed(lesson, _dealable(asked), ALL, rng), rng))
    return questions


def focus_refusal(lesson: Lesson, cell: Cell) -> str:
    if cell.row is None:
        return "" if lesson.rules.insurance else "This table does not offer insurance."
    if not is_met(cell.row, lesson.rules):
        return "This table's game has no such hand. Choose the game that it came from in the lobby."
    if cell.row.kind == DOUBLED and not holdings(cell.row):
        return "A doubled hand that high is never worth a rescue."
    return "" if cell.row.kind == PAIR or cell.row.number < BEST_TOTAL else "A hand of 21 has no choice to make."


def recalled(lesson: Lesson, words: Sequence[str], rng: random.Random) -> DrillQuestion | None:
    """A review card's hand, with the answer that it has now."""
    cell = Cell.parse(words)
    if cell.row is None:
        return basic_question(lesson, cell, rng) if lesson.rules.insurance else None
    if not is_met(cell.row, lesson.rules):
        return None
    finished = lesson.rules.charlie is not None and cell.row.cards >= lesson.rules.charlie
    return basic_question(lesson, cell, rng) if holdings(cell.row) and not finished else None


def recalled_index(lesson: Lesson, words: Sequence[str], rng: random.Random) -> DrillQuestion | None:
    """None while the plan has no index there."""
    here = [side for side in sides(lesson) if side.cell.opening == Cell.parse(words).opening]
    alike = [side for side in here if side.play == words[-1]]
    return index_question(lesson, rng.choice(alike or here), rng) if here else None


def _belongs(lesson: Lesson, cell: Cell, variant: str) -> bool:
    assert cell.row
    if variant == SURRENDER:
        near = (cell.row, cell.upcard), *neighbours(cell.row, cell.upcard)
        offered = lesson.rules.surrender_offered(Card("A" if cell.upcard == ACE else "T"))
        return (
            offered
            and cell.row.opening
            and any(Action.SURRENDER in wishes(lesson.chart.cell(*other)) for other in near)
        )
    return variant == ALL or cell.row.kind == _KINDS[variant]


def _dressed(lesson: Lesson, cell: Cell, variant: str, rng: random.Random) -> Cell:
    """Now and then with three cards, or as the offer of early surrender, since the table asks those too."""
    if cell.row is None or not cell.row.opening:
        return cell
    if _asks_early(lesson, cell.upcard):
        surrenders = _belongs(lesson, cell, SURRENDER)
        if surrenders and (variant == SURRENDER or rng.random() < 0.7):
            return cell._replace(early=True)
    longer = variant != SURRENDER and cell.row.number in _LONGER.get(cell.row.kind, ()) and rng.random() < 0.25
    return cell._replace(row=cell.row._replace(cards=3)) if longer else cell


def _dealable(cell: Cell) -> Cell:
    """Hard 4, hard 20 and soft 12 are pairs when they have two cards."""
    if cell.row is None or holdings(cell.row):
        return cell
    if cell.row.token and holdings(cell.row._replace(cards=3)):
        return cell._replace(row=cell.row._replace(cards=3))
    return cell._replace(row=Row(PAIR, ACE if cell.row.kind == SOFT else cell.row.number // 2))


def _asks_early(lesson: Lesson, upcard: int) -> bool:
    return lesson.rules.asks_early_surrender(next(card for card in DECK if card.value == upcard))


def _deal(lesson: Lesson, cell: Cell, rng: random.Random) -> tuple[tuple[Card, ...], Card]:
    return deal(cell.row or rng.choice(_INSURABLE), cell.upcard, rng, lesson.deck)


def _situation(lesson: Lesson, cell: Cell, cards: tuple[Card, ...], upcard: Card, shoe: ShoeView) -> Situation:
    kinds, stake = actions.Question, lesson.stake
    early = cell.early and len(cards) == 2 and _asks_early(lesson, cell.upcard)
    kind = kinds.INSURANCE if cell.row is None else kinds.EARLY_SURRENDER if early else kinds.PLAY
    hand = Hand(cards, stake, stake)
    if cell.row and cell.row.token:
        hand = Hand(cards, from_split=True, tokens=stake)
    elif cell.row and cell.row.kind == DOUBLED:
        hand = hand.double()
    turn = Turn(kind, hand, upcard, hands=1 + hand.from_split, funds=lesson.rules.max_hands * stake)
    return Situation(lesson.rules, turn, lesson.rules.legal_actions(turn), shoe)


def _play_at(lesson: Lesson, play: IndexPlay, cell: Cell, reading: int) -> Action:
    assert cell.row
    situation = _situation(lesson, cell, *_deal(lesson, cell, random.Random(0)), ShoeView((), ()))
    return situation.first_legal(play.wishes(lesson.rules, cell.row, cell.upcard, reading))


def _question(
    lesson: Lesson,
    key: str,
    situation: Situation,
    spec: PlayerSpec,
    standard: Standard,
    reason: str = "",
    facts: tuple[tuple[str, str], ...] = (),
) -> PlayQuestion:
    turn, answer = situation.turn, spec.player(lesson.charts).decide(situation, Stream(0))
    stake = "Doubled" if turn.hand.doubled else "A token" if turn.hand.on_token else ""
    scene = Scene(turn.hand.cards, turn.upcard, (("Your stake", stake), *facts) if stake else facts)
    title = _title(situation) + "".join(f" at {figure}" for _, figure in facts)
    return PlayQuestion(lesson, key, _PROMPTS[turn.question], title, scene, answer, reason, situation, spec, standard)


def _title(situation: Situation) -> str:
    hand, upcard = situation.turn.hand, situation.turn.upcard.value
    if situation.turn.question is actions.Question.INSURANCE:
        return "Insurance"
    kind = f"{'Soft' if hand.soft else 'Hard'} {hand.total}" + (f" in {len(hand.cards)} cards" * (len(hand.cards) > 2))
    holding = f"A pair of {value_name(hand.cards[0].value)}s" if hand.pair else kind
    if hand.doubled or hand.on_token:
        return situation_text(situation)
    return f"{holding} against {upcard_text(upcard)}"
