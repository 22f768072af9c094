"""The drills by name."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bjdesk.drills import countdown, plays, totals, true_counts
from bjdesk.drills.cells import BASIC, INDICES
from bjdesk.drills.questions import DrillQuestion, Lesson
from bjdesk.engine.cards import DECK
from bjdesk.strategy.counts import format_count

REVIEW, FOCUS = "review", "focus"  # runs that draw on several drills
LONGEST_REVIEW = 20
# Seconds for a deck; with none, each card waits for a key.
PACES = {0: "At my own pace", **{seconds: f"{seconds} seconds a deck" for seconds in (90, 60, 45, 30, 20)}}
_DECKS_LEFT = {true_counts.TOLD: "Told the decks left", true_counts.TRAY: "Judging the tray"}


class Drill(NamedTuple):
    title: str
    length: int
    variants: Mapping[str, str]  # titles by name, the usual one first
    ask: Callable[[Lesson, str, int, random.Random], list[DrillQuestion]]
    recall: Callable[
        [Lesson, Sequence[str], random.Random], DrillQuestion | None
    ]  # from the rest of a review card's key
    how: Callable[[Lesson], str]  # what one must know to answer
    refusal: Callable[[Lesson, str], str] = lambda _lesson, _variant: ""
    each: str = "answer"  # what its speed is told for


def _how_to_play(lesson: Lesson) -> str:
    game = lesson.rules.variant
    sentences = [
        f"Choose the play that {'your own chart' if lesson.own_chart else 'the chart for this table'} gives.",
        "A hand is soft while it counts an ace as 11.",
        f"In {game.title} the number of cards can change the play." if game.bonuses else "",
        "A doubled hand may stay or be rescued." if game.rescue else "",
        "A hand on a token has no money of its own to lose, and is played more boldly." if game.free_splits else "",
        "Close calls, and hands you have missed, come most often.",
    ]
    return " ".join(filter(None, sentences))


def _how_to_count(lesson: Lesson) -> str:
    count = lesson.count
    return (
        f"Start from {format_count(count.start(lesson.rules.decks))} and count {len(DECK)} cards from a shuffled shoe. "
        f"{count.name} adds:\n{countdown.tags_text(count)}\n{count.balance_note(lesson.rules.decks)}"
    ).strip()


def _how_to_bet(lesson: Lesson) -> str:
    count = lesson.count
    aces = f" First add {count.ace_side} for each ace left beyond 4 a deck, or take it off for each short."
    hands = " For several hands, type their number, an x, and the bet on each." * lesson.spreads
    return f"Bet by the {count.reading_name}: {true_counts.ramp_text(lesson)}.{aces * bool(count.ace_side)}{hands}"


DRILLS = {
    totals.TOTALS: Drill(
        "Hand totals",
        15,
        {"": ""},
        totals.total_questions,
        totals.recalled,
        lambda _: "Picture cards count 10. An ace counts 11, unless that takes the total over 21: then it counts 1.",
    ),
    BASIC: Drill(
        "Basic strategy",
        20,
        {plays.ALL: "All hands", "hard": "Hard totals", "soft": "Soft totals", "pairs": "Pairs"}
        | {plays.SURRENDER: "Surrender"},
        plays.basic_questions,
        plays.recalled,
        _how_to_play,
        plays.basic_refusal,
    ),
    countdown.COUNTDOWN: Drill(
        "Counting down a deck",
        3,
        countdown.GROUPS,
        countdown.countdown_questions,
        countdown.recalled,
        _how_to_count,
        each="deck",
    ),
    true_counts.DECKS: Drill(
        "Decks left",
        10,
        {"": ""},
        true_counts.decks_questions,
        true_counts.recalled_decks,
        lambda lesson: (
            f"Judge how many decks lie in the discard tray, to the nearest {true_counts.step_text(lesson)}, "
            f"and take that from the {lesson.rules.decks} that the shoe began with."
        ),
        true_counts.decks_refusal,
    ),
    true_counts.TRUE_COUNT: Drill(
        "True count",
        15,
        _DECKS_LEFT,
        true_counts.true_count_questions,
        true_counts.recalled_true_count,
        lambda lesson: f"The true count says how rich the shoe is: {true_counts.conversion_text(lesson.count)}.",
        true_counts.true_count_refusal,
    ),
    true_counts.BETS: Drill(
        "Bet sizing",
        15,
        _DECKS_LEFT,
        true_counts.bet_questions,
        true_counts.recalled_bet,
        _how_to_bet,
        true_counts.bets_refusal,
    ),
    INDICES: Drill(
        "Index plays",
        20,
        {plays.BEST: f"My {plays.BEST_INDICES} most valuable", plays.ALL: "All my indices"},
        plays.index_questions,
        plays.recalled_index,
        lambda lesson: (
            f"An index is the {lesson.count.reading_name} at which the best play for a hand changes. "
            "Hands come on both sides of theirs, and insurance too. My Count lists them."
        ),
        plays.index_refusal,
    ),
}


def run_title(key: str) -> str:
    return DRILLS[key].title if key in DRILLS else "Review" if key == REVIEW else "Focused practice"


def recalled(lesson: Lesson, keys: Iterable[str], rng: random.Random) -> Iterable[DrillQuestion]:
    """Review cards as questions for this table and count. A card that has no sense here rests until it has."""
    open_drills = {name: drill for name, drill in DRILLS.items() if not drill.refusal(lesson, "")}
    for key in keys:
        name, *words = key.split()
        if name in open_drills and (question := open_drills[name].recall(lesson, words, rng)):
            yield replace(question, key=key)
