"""The simulator's speed, precision, scaling and memory, beside a peer's speed on the same game.

    python benchmarks/simulator.py \\
        --peer "freebj -n {rounds} -j 1 -d 6 -p 75% --ahc --s17 --das" \\
        --peer-counter "freebj -n {rounds} -j 1 -d 6 -p 75% --ahc --s17 --das --hilo --deviations"

Without a peer it gives bjdesk's own figures. It needs a Unix, and a quiet machine for the wall times.
"""

import argparse
import os
import platform
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from typing import NamedTuple

from bjdesk.cli.run_options import RunOptions
from bjdesk.engine.rules import Rules
from bjdesk.simulation import Result, SimulationPlan, run

RULES = "6D S17 DAS PEN75 BURN0"
RAMP = "2:2,3:4,4:6,5:8"
ROUNDS = 60_000_000
PEER_ROUNDS = 10_000_000
REPEATS = 3  # the best is kept, as interference only ever slows a run


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float = 0


def plan_for(*players: str, ramp: str | None = None, plain: bool = False, rules: str = RULES) -> SimulationPlan:
    options = RunOptions(rounds=str(ROUNDS), precision=None, seed=1, plain=plain, jobs=1, scheduler=None, ramp=ramp)
    return options.plan(Rules.parse(rules), players)


def time_run(plan: SimulationPlan) -> tuple[Result, Cost]:
    """With the kernel already loaded, but with the making of the plan's tables."""
    run(replace(plan, rounds=1))
    costs = []
    for _ in range(REPEATS):
        wall, cpu = time.perf_counter(), time.process_time()
        result = run(plan)
        costs.append(Cost(time.perf_counter() - wall, time.process_time() - cpu))
    return result, Cost(min(cost.wall for cost in costs), min(cost.cpu for cost in costs))


def time_command(command: list[str], environment: dict[str, str] | None = None) -> Cost:
    started = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"{shlex.join(command)} exited with {child.returncode}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, peak)


def peer_rate(template: str | None) -> float | None:
    if template is None:
        return None
    command = shlex.split(template.replace("{rounds}", str(PEER_ROUNDS)))
    return PEER_ROUNDS / min(time_command(command).cpu for _ in range(REPEATS))


def report_game(title: str, plan: SimulationPlan, peer: float | None) -> None:
    """The peer leaves the luck in, so for the same precision it needs the raw variance's worth of rounds."""
    plain, plain_cost = time_run(replace(plan, adjust=False))
    adjusted, adjusted_cost = time_run(plan)
    plain_rate, adjusted_rate = plain.rounds / plain_cost.cpu, adjusted.rounds / adjusted_cost.cpu
    (player,) = adjusted.players
    assert player.raw_ev.se and player.ev.se
    saving = (player.raw_ev.se / player.ev.se) ** 2
    print(f"{title}: {player.ev.value:+.6f} units a round, standard error {player.ev.se:.6f}")
    print(f"  plain {plain_rate / 1e6:.1f} M rounds/s; adjusted {adjusted_rate / 1e6:.1f}, variance / {saving:.0f}")
    if peer:
        print(f"  peer {peer / 1e6:.2f} M rounds/s; plain is {plain_rate / peer:.1f} times as fast")
        print(f"  the same precision comes {saving * adjusted_rate / peer:,.0f} times sooner")


def report_cores() -> None:
    plan = replace(plan_for("basic"), rounds=2 * ROUNDS)
    one, two = (time_run(replace(plan, jobs=jobs))[1].wall for jobs in (1, 2))
    print(f"Two cores: {one / two:.2f} times the speed of one")


def report_full_table() -> None:
    result, cost = time_run(replace(plan_for("hi-lo", *["basic"] * 6, ramp=RAMP), rounds=ROUNDS // 10))
    print(f"Seven seats, adjusted: {result.rounds / cost.cpu / 1e6:.1f} M rounds/s")


def report_whole_command() -> None:
    """It comes first because a child's peak memory starts from its parent's, which grows once Numba is loaded."""
    command = [sys.executable, "-m", "bjdesk", "simulate", "--rules", RULES, "--seed", "1"]
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"BJDESK_CACHE": cache}
        cold = time_command([*command, "--rounds", "1"], environment)
        start = time_command([*command, "--rounds", "1"], environment)
        print(f"Start-up: {start.wall:.1f} s, or {cold.wall:.0f} s with nothing compiled and no chart made")
        precise = time_command([*command, "--precision", "0.0001"], environment)
        print(f"The whole command, to ± 0.01%: {precise.wall:.1f} s")
        for rounds in ROUNDS, 10 * ROUNDS:
            cost = time_command([*command, "--rounds", str(rounds), "--jobs", "1"], environment)
            print(f"{rounds:,} rounds: {cost.cpu - start.cpu:.1f} s of CPU after start-up, {cost.megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", metavar="COMMAND", help="plays {rounds} of flat basic strategy on one core")
    parser.add_argument("--peer-counter", metavar="COMMAND", help="the same with Hi-Lo and its indices")
    arguments = parser.parse_args()
    print(f"{RULES}; {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    report_whole_command()
    report_game("Flat basic strategy", plan_for("basic"), peer_rate(arguments.peer))
    report_game("Hi-Lo, 1 to 8", plan_for("hi-lo", ramp=RAMP), peer_rate(arguments.peer_counter))
    for name in "no-tens", "free-doubles":
        report_game(f"Flat basic strategy at {name}", plan_for("basic", rules=name), None)
    report_full_table()
    report_cores()


if __name__ == "__main__":
    main()
