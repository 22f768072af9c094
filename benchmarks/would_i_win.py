"""How often the interval of "Would I win?" holds the truth, for computer players whose true win is known.

python -m benchmarks.would_i_win
"""

import random
import statistics
from dataclasses import replace

from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.forecast.estimate import forecast
from bjdesk.forecast.findings import Forecast
from bjdesk.forecast.player_record import Baseline, record_in
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import NamedPlayer, SimulationPlan, run
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.storage.profile import Profile
from bjdesk.storage.track_record import track_record
from bjdesk.strategy.chart import Row
from bjdesk.strategy.habits import Habit
from tests.forecast.records import play_on_record

RULES = Rules.parse("vegas-strip")
RECORDS = 40
HABITS = (
    Habit(Row("H", 14), 10, Action.HIT, Action.STAY, 0.8),
    Habit(Row("S", 18), 9, Action.HIT, Action.STAY, 1.0),
    Habit(None, 1, Action.DECLINE, Action.INSURE, 0.3),
)
# The player, its rounds, and what each of its bets may be multiplied by.
PLAYERS = {
    "Basic strategy, three habits and 3% slips": (PlayerSpec(habits=HABITS, mistake_rate=0.03), 400, (1,)),
    "Hi-Lo, the same mistakes and uneven bets": (
        replace(USUAL_PLAN, habits=HABITS, mistake_rate=0.03),
        800,
        (0.5, 1, 2),
    ),
    "Hi-Lo with no mistakes": (USUAL_PLAN, 200, (1,)),
}


def forecast_from(seed: int, spec: PlayerSpec, rounds: int, wobbles: tuple[float, ...]) -> Forecast:
    profile, rng = Profile.unsaved(), random.Random(seed)
    play_on_record(profile, spec, RULES, rounds, seed=seed, bet=lambda wish: int(wish * rng.choice(wobbles)))
    player_record = record_in(track_record(profile, "You", rounds), "You", Baseline(USUAL_PLAN, spec.counts))
    return forecast(player_record, RULES, 1_000_000)


def main() -> None:
    for title, (spec, rounds, wobbles) in PLAYERS.items():
        (exact,) = run(SimulationPlan(RULES, (NamedPlayer("", spec),), rounds=20_000_000, seed=1)).players
        truth = exact.ev.value * exact.unit * statistics.mean(wobbles)
        spans = [forecast_from(seed, spec, rounds, wobbles).theirs for seed in range(1000, 1000 + RECORDS)]
        held = sum(span.low <= truth <= span.high for span in spans)
        mean, width = statistics.mean(span.value for span in spans), statistics.mean(s.high - s.low for s in spans)
        print(f"{title}, {rounds} rounds: {held} of {RECORDS} intervals hold {truth:+.2f} cents a round", flush=True)
        print(f"  the estimates average {mean:+.2f}, and the intervals are {width:.2f} wide", flush=True)


if __name__ == "__main__":
    main()
