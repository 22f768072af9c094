"""Time the analyzer on one core, beside another analyzer if its command is given.

    python benchmarks/analyzer.py [--peer COMMAND [--peer-analyses N]]

COMMAND should analyze a full shoe of 6D S17 DAS, with splits to four hands, N times, and exit.
All figures are CPU time. The exit status is 1 if a target is missed.
"""

import argparse
import contextlib
import itertools
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial

from bjdesk.analysis import api
from bjdesk.analysis.results import ThinShoeError
from bjdesk.engine.cards import DECK
from bjdesk.engine.rules import Rules

RULES = Rules.parse("6D S17 DAS SP4")
HAND_RULES = Rules.parse("6D H17 DAS SP4 RSA HSA LS")  # the most lines of play
VALUES = range(1, 11)
ROUNDS = 9
VARIANTS = ("no-tens", "free-doubles")
MAX_HAND_MS, MAX_PAIR_MS, MAX_VARIANT_MS = 3, 30, 50
FIRST_ANSWER = [sys.executable, "-m", "bjdesk", "ev", "--hand", "8 8", "--up", "T", "--json"]


def own_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def child_ms(command: Sequence[str], **environment: str) -> float:
    before = os.times()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | environment)
    after = os.times()
    return 1000 * (after.children_user + after.children_system - before.children_user - before.children_system)


def median_ms(work: Callable[[], object], rounds: int = ROUNDS) -> float:
    work()
    return statistics.median(own_ms(work) for _ in range(rounds))


def slowest_hand_ms(hands: Sequence[tuple[int, ...]], rules: Rules = HAND_RULES) -> float:
    return max(median_ms(partial(api.hand_values, rules, hand, up), 5) for hand in hands for up in VALUES)


def slowest_thin_pair_ms() -> float:
    """Here the analyzer must also search for a deal that runs the cards out."""
    pick, cards = random.Random(1), [card.value for card in DECK * 4]

    def ask(pair: int, upcard: int, unseen: list[int]) -> None:
        with contextlib.suppress(ThinShoeError):
            api.hand_values(HAND_RULES, (pair, pair), upcard, [unseen.count(value) for value in VALUES])

    asked = [(pick.choice(VALUES), pick.choice(VALUES), pick.sample(cards, pick.randint(10, 25))) for _ in range(1000)]
    return max(median_ms(partial(ask, *case), 1) for case in asked)


def report(name: str, milliseconds: float, limit: float | None = None) -> bool:
    met = limit is None or milliseconds <= limit
    verdict = "" if limit is None else f"  {'within' if met else 'OVER'} {limit:.0f} ms"
    print(f"{name:<42}{milliseconds:>9.1f} ms{verdict}")
    return met


def whole_shoe(peer: str | None, analyses: int) -> bool:
    ours = partial(api.edge, RULES)
    if peer is None:
        return report("whole shoe, with resplits", median_ms(ours))
    ours()
    # In turns, so that a busy spell slows both.
    times = [(own_ms(ours), child_ms(shlex.split(peer)) / analyses) for _ in range(ROUNDS)]
    own, theirs = map(statistics.median, zip(*times, strict=True))
    report(f"peer, {theirs / own:.1f} times as long", theirs)
    return report("whole shoe, with resplits", own, theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--peer-analyses", metavar="N", type=int, default=1)
    options = parser.parse_args()
    met = [
        whole_shoe(options.peer, options.peer_analyses),
        # A longer hand has fewer hands after it than its first two cards have.
        report("slowest hand without a split", slowest_hand_ms(list(itertools.combinations(VALUES, 2))), MAX_HAND_MS),
        report("slowest pair", slowest_hand_ms([(value, value) for value in VALUES]), MAX_PAIR_MS),
    ]
    for name in VARIANTS:  # the pairs are the slowest, as they are valued with and without a split
        slowest = slowest_hand_ms([(value, value) for value in VALUES], Rules.parse(name))
        met.append(report(f"slowest hand at {name}", slowest, MAX_VARIANT_MS))
    report("slowest of 1,000 pairs, 10-25 cards left", slowest_thin_pair_ms())
    report("chart with its values", median_ms(partial(api.chart_analysis, RULES)))
    with tempfile.TemporaryDirectory() as cache:
        report("`bjdesk ev`, compiling", child_ms(FIRST_ANSWER, BJDESK_CACHE=cache))
        report("`bjdesk ev`, from the cache", child_ms(FIRST_ANSWER, BJDESK_CACHE=cache))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
