"""Drills on turning a running count into a bet: decks left, the true count, and the bet itself."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from bjdesk.drills.error_costs import bet_price, decks_text, likely_runnings, reading_price, slip_price
from bjdesk.drills.questions import Answer, DrillQuestion, Lesson, Price, Scene, Spread, varied, wager_text
from bjdesk.drills.shoes import runnings_for
from bjdesk.engine.actions import Action
from bjdesk.engine.money import DOLLAR
from bjdesk.strategy.counts import Conversion, Count, DeckEstimate, format_count

DECKS, TRUE_COUNT, BETS = "decks", "true-count", "bets"
TOLD, TRAY = "told", "tray"  # whether the decks left are given, or must be judged
_ROUNDINGS = {
    Conversion.FLOOR: "rounded down",
    Conversion.TRUNCATE: "with the fraction dropped",
    Conversion.ROUND: "rounded to the nearest",
}
_OFF_THE_STEP = 0.2  # of a step: near enough that one answer is plainly the best
_SHUFFLED = "This table shuffles after every round, so {}. Choose one with a cut card in Table Set-up."


@dataclass(frozen=True)
class DecksQuestion(DrillQuestion):
    unseen: int

    def refusal(self, number: float) -> str:
        decks = self.lesson.rules.decks
        return "" if 0 < number <= decks else f"Give more than 0 and at most {decks}, the decks in the whole shoe."

    def accepts(self, given: Answer) -> bool:
        """An answer finer than was asked for is right too, if it is as near."""
        return abs(float(given) * self.lesson.deck.size - self.unseen) <= step_of(self.lesson) / 2

    def price(self, given: Answer) -> Price:
        count, believed = self.lesson.count, max(round(float(given) * self.lesson.deck.size), 1)
        return slip_price(self.lesson, lambda running: count.reading(running, believed), self.unseen)


@dataclass(frozen=True)
class TrueCountQuestion(DrillQuestion):
    running: float
    unseen: int

    def refusal(self, number: float) -> str:
        return f"Give a whole number, {_ROUNDINGS[self.lesson.count.conversion]}." if number % 1 else ""

    def text(self, answer: Answer) -> str:
        return format_count(float(answer))

    def verdict(self, given: Answer) -> str:
        """It names the figure, since the title has another count in it."""
        if self.accepts(given):
            return f"A true count of {self.text(given)} was right."
        return f"The true count is {self.text(self.answer)}, not {self.text(given)}."

    def price(self, given: Answer) -> Price:
        return reading_price(self.lesson, self.running, self.unseen, int(float(given)))


@dataclass(frozen=True)
class BetQuestion(DrillQuestion):
    running: float
    unseen: int

    def refusal(self, number: float) -> str:
        return self.lesson.rules.bet_refusal(round(number * DOLLAR)) if number else ""

    def text(self, answer: Answer) -> str:
        assert not isinstance(answer, Action)
        return wager_text(answer)

    def price(self, given: Answer) -> Price:
        assert not isinstance(given, Action)
        assert not isinstance(self.answer, Action)
        return bet_price(self.lesson, self.running, self.unseen, self.answer, given)


def step_of(lesson: Lesson) -> int:
    """In cards. No eye is exact, so a plan that is gets the step that suits the shoe."""
    usual = DeckEstimate.HALF if lesson.rules.decks > 2 else DeckEstimate.QUARTER
    return (usual if lesson.count.estimate is DeckEstimate.EXACT else lesson.count.estimate).step(lesson.deck)


def step_text(lesson: Lesson) -> str:
    return {1: "deck", 2: "half deck", 4: "quarter deck"}[lesson.deck.size // step_of(lesson)]


def decks_refusal(lesson: Lesson, variant: str) -> str:
    if refusal := true_count_refusal(lesson, variant):
        return refusal
    if lesson.rules.cut is None:
        return _SHUFFLED.format("its tray never fills")
    if len(_depths(lesson)) < 2:
        whole = decks_text(lesson.shoe_size, lesson.deck)
        return f"To the nearest {step_text(lesson)}, this table always has {whole} left."
    return ""


def decks_questions(lesson: Lesson, _variant: str, number: int, rng: random.Random) -> list[DrillQuestion]:
    weights = {unseen: 1 if unseen < lesson.shoe_size else 0.2 for unseen in _depths(lesson)}
    return [_decks_question(lesson, unseen, rng) for unseen in varied(weights, number, rng)]


def recalled_decks(lesson: Lesson, words: Sequence[str], rng: random.Random) -> DrillQuestion | None:
    unseen = lesson.shoe_size - int(words[0])
    return _decks_question(lesson, unseen, rng) if unseen in _depths(lesson) else None


def true_count_refusal(lesson: Lesson, _variant: str) -> str:
    if lesson.count.converts:
        return ""
    return f"You use {lesson.count.name} as a running count, so you need neither the decks left nor a true count."


def true_count_questions(lesson: Lesson, variant: str, number: int, rng: random.Random) -> list[DrillQuestion]:
    """Dividing 0, or dividing by 1, teaches little; and bets are raised on the plus side."""
    count, weights = lesson.count, {}
    for unseen in _depths(lesson)[:-1] or _depths(lesson):
        likely = likely_runnings(lesson, unseen)
        for running in likely:
            trivial = unseen == lesson.deck.size or running == count.pivot
            weights[running, unseen] = (0.1 if trivial else 1.5 if running > count.pivot else 1) / len(likely)
    return [_true_count_question(lesson, *shoe, variant) for shoe in varied(weights, number, rng)]


def recalled_true_count(lesson: Lesson, words: Sequence[str], _rng: random.Random) -> DrillQuestion | None:
    running, unseen = float(words[0]), int(words[1])
    met = unseen in _depths(lesson) and running in likely_runnings(lesson, unseen)
    return _true_count_question(lesson, running, unseen, words[2]) if met else None


def bets_refusal(lesson: Lesson, _variant: str) -> str:
    if not lesson.ramps or len({lesson.wager(reading) for reading in _ramp_readings(lesson)}) < 2:
        return "At this table your plan bets the same at every count. Choose a bet ramp in My Count."
    return _SHUFFLED.format("the count never raises a bet") if lesson.rules.cut is None else ""


def bet_questions(lesson: Lesson, variant: str, number: int, rng: random.Random) -> list[DrillQuestion]:
    """Each size of bet comes about as often as the next. A ramp may begin far below any count that is met."""
    readings, unseen = _ramp_readings(lesson), _depths(lesson)[0]
    lowest = min(lesson.count.reading(likely_runnings(lesson, unseen)[0], unseen), readings[-1] - 5)
    bets = {reading: lesson.wager(reading) for reading in readings if reading >= lowest}
    weights = {reading: 1 / list(bets.values()).count(bet) for reading, bet in bets.items()}
    return [_bet_question(lesson, reading, variant, rng) for reading in varied(weights, number, rng)]


def recalled_bet(lesson: Lesson, words: Sequence[str], rng: random.Random) -> DrillQuestion | None:
    reading = int(words[0])
    return _bet_question(lesson, reading, TOLD, rng) if reading in _ramp_readings(lesson) else None


def ramp_text(lesson: Lesson) -> str:
    """$10 below +2, $20 from +2, 2 × $40 from +3."""
    readings = _ramp_readings(lesson)
    steps = [reading for reading in readings[1:] if lesson.wager(reading) != lesson.wager(reading - 1)]
    first = f"{_bet_text(lesson.wager(readings[0]))} below {format_count(steps[0])}"
    return ", ".join([first, *(f"{_bet_text(lesson.wager(at))} from {format_count(at)}" for at in steps)])


def conversion_text(count: Count) -> str:
    points = f"the running count {_plus(-count.pivot)}" if count.pivot else "the running count"
    drift = f", {_plus(count.imbalance)}" if count.imbalance else ""
    return f"{points}, divided by the decks left{drift}, {_ROUNDINGS[count.conversion]}"


def _depths(lesson: Lesson) -> list[int]:
    """The cards that may be left before the shuffle, in whole steps."""
    step, least = step_of(lesson), lesson.shoe_size - (lesson.rules.cut or lesson.shoe_size * 3 // 4)
    return [unseen for unseen in range(step, lesson.shoe_size + 1, step) if unseen > least - step / 2]


def _ramp_readings(lesson: Lesson) -> range:
    steps = [step.start for step in lesson.plan.betting.ramp] or [0]
    return range(min(steps) - 3, max(steps) + 3)


def _decks_question(lesson: Lesson, rounded: int, rng: random.Random) -> DrillQuestion:
    off = round(_OFF_THE_STEP * step_of(lesson))
    unseen = min(rounded + rng.randint(-off, off), lesson.shoe_size - 2)
    gone, left = lesson.shoe_size - unseen, decks_text(rounded, lesson.deck)
    reason = (
        f"The tray holds {gone} cards, or {gone / lesson.deck.size:.1f} decks out of {lesson.rules.decks}. "
        f"To the nearest {step_text(lesson)}, that leaves {left}."
    )
    prompt, key = f"How many decks are left, to the nearest {step_text(lesson)}?", lesson.shoe_size - rounded
    scene = Scene(facts=(("Decks in the shoe", str(lesson.rules.decks)),), discards=gone, asked="Decks left")
    title = f"Decks left with {gone} cards in the tray"
    return DecksQuestion(lesson, f"{DECKS} {key}", prompt, title, scene, rounded / lesson.deck.size, reason, unseen)


def _true_count_question(lesson: Lesson, running: float, unseen: int, variant: str) -> DrillQuestion:
    key = f"{TRUE_COUNT} {running:g} {unseen} {variant}"
    title = f"Running count {format_count(running)}, with {decks_text(unseen, lesson.deck)} left"
    scene, answer = _shoe_scene(lesson, running, unseen, variant), lesson.count.reading(running, unseen)
    prompt, reason = "What is the true count?", _working(lesson.count, running, unseen)
    return TrueCountQuestion(lesson, key, prompt, title, scene, answer, reason, running, unseen)


def _bet_question(lesson: Lesson, wanted: int, variant: str, rng: random.Random) -> DrillQuestion:
    count, depths = lesson.count, _depths(lesson)
    met = [at for at in depths[:-1] if wanted in {count.reading(each, at) for each in likely_runnings(lesson, at)}]
    unseen = rng.choice(met or depths[:1])
    usual_aces, aces = lesson.deck.counts()[0] * unseen // lesson.deck.size, lesson.rules.shoe_counts[0]
    aces_left = min(max(usual_aces + rng.randint(-2, 2), 0), aces) if count.ace_side else None
    running = rng.choice(runnings_for(count, wanted, unseen, aces_left))
    reading, scene = count.reading(running, unseen, aces_left), _shoe_scene(lesson, running, unseen, variant)
    reason, ev = "", running
    if aces_left is not None:
        ev += count.ace_side * (aces_left - usual_aces)
        scene = scene._replace(facts=(*scene.facts, ("Aces seen", f"{aces - aces_left} of {aces}")))
        reason = (
            f"Aces left: {aces_left}, where {usual_aces} is usual. At {count.ace_side} for each ace over or under, "
            f"bet as if the running count were {format_count(ev)}.\n\n"
        )
    if count.converts:
        reason += f"{_working(count, ev, unseen)}\n\n"
    reason += f"Your ramp: {ramp_text(lesson)}."
    prompt, title = "How many dollars do you bet?", f"Bet at a {count.reading_name} of {format_count(reading)}"
    if lesson.spreads:
        prompt = "What do you bet? Two hands of $40 are 2x40."
    answer, scene = lesson.wager(reading), scene._replace(asked="Your bet", betting=True)
    return BetQuestion(lesson, f"{BETS} {reading}", prompt, title, scene, answer, reason, ev, unseen)


def _shoe_scene(lesson: Lesson, running: float, unseen: int, variant: str) -> Scene:
    facts = [("Running count", format_count(running))]
    if lesson.count.converts and variant == TRAY:
        facts.append(("Decks in the shoe", str(lesson.rules.decks)))
    elif lesson.count.converts:
        facts.append(("Decks left", decks_text(unseen, lesson.deck).split()[0]))
    return Scene(facts=tuple(facts), discards=lesson.shoe_size - unseen, asked="True count")


def _working(count: Count, running: float, unseen: int) -> str:
    points = f"({format_count(running)} {_plus(-count.pivot)})" if count.pivot else format_count(running)
    drift = f" {_plus(count.imbalance)}" if count.imbalance else ""
    exact = (running - count.pivot) * count.deck.size / unseen + count.imbalance
    sum_ = f"{points} ÷ {decks_text(unseen, count.deck)}{drift} = {format_count(round(exact, 2))}"
    rounded = f"; {_ROUNDINGS[count.conversion]}, that is {format_count(count.reading(running, unseen))}"
    return f"{sum_}{rounded if exact % 1 else ''}."


def _plus(points: float) -> str:
    return f"{'+' if points > 0 else '−'} {abs(points):g}"


def _bet_text(bet: float | Spread) -> str:
    return wager_text(bet) if bet else "$0 (sit out)"
