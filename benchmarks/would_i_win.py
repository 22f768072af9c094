"""How often the interval of "Would I win?" holds the truth, for computer players whose true win is known.

python -m benchmarks.would_i_win
"""

import random
import statistics
from dataclasses import replace

from bjdesk.engine.actions import Action
from bjdesk.engine.words import parse_rules
from bjdesk.players.styles import Style
from bjdesk.simulation import Entrant, Plan, run
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.storage.profile import Profile
from bjdesk.storage.track_record import track_record
from bjdesk.strategy.chart import Row
from bjdesk.strategy.habits import Habit
from bjdesk.training.prospects.conduct import Yardstick, conduct_in
from bjdesk.training.prospects.findings import Forecast
from bjdesk.training.prospects.forecast import forecast
from tests.training.records import play_on_record

RULES = parse_rules("vegas-strip")
RECORDS = 40
HABITS = (
    Habit(Row("H", 14), 10, Action.HIT, Action.STAY, 0.8),
    Habit(Row("S", 18), 9, Action.HIT, Action.STAY, 1.0),
    Habit(None, 1, Action.DECLINE, Action.INSURE, 0.3),
)
# The player, its rounds, and what each of its bets may be multiplied by.
PLAYERS = {
    "Basic strategy, three habits and 3% slips": (Style(habits=HABITS, mistake_rate=0.03), 400, (1,)),
    "Hi-Lo, the same mistakes and uneven bets": (
        replace(USUAL_PLAN, habits=HABITS, mistake_rate=0.03),
        800,
        (0.5, 1, 2),
    ),
    "Hi-Lo with no mistakes": (USUAL_PLAN, 200, (1,)),
}


def forecast_from(seed: int, style: Style, rounds: int, wobbles: tuple[float, ...]) -> Forecast:
    profile, dice = Profile.unsaved(), random.Random(seed)
    play_on_record(profile, style, RULES, rounds, seed=seed, bet=lambda wish: int(wish * dice.choice(wobbles)))
    conduct = conduct_in(track_record(profile, "You", rounds), "You", Yardstick(USUAL_PLAN, style.counts))
    return forecast(conduct, RULES, 1_000_000)


def main() -> None:
    for title, (style, rounds, wobbles) in PLAYERS.items():
        (exact,) = run(Plan(RULES, (Entrant("", style),), rounds=20_000_000, seed=1)).players
        truth = exact.ev.value * exact.unit * statistics.mean(wobbles)
        spans = [forecast_from(seed, style, rounds, wobbles).theirs for seed in range(1000, 1000 + RECORDS)]
        held = sum(span.low <= truth <= span.high for span in spans)
        mean, width = statistics.mean(span.value for span in spans), statistics.mean(s.high - s.low for s in spans)
        print(f"{title}, {rounds} rounds: {held} of {RECORDS} intervals hold {truth:+.2f} cents a round", flush=True)
        print(f"  the estimates average {mean:+.2f}, and the intervals are {width:.2f} wide", flush=True)


if __name__ == "__main__":
    main()
