"""The simulator's speed, precision, scaling and memory, beside a peer's speed on the same game.

    python benchmarks/simulator.py --peer COMMAND

For each line of its input, a number of rounds, the peer's COMMAND plays about so many on one core, and prints the
rounds for each second of CPU time and the average win. Without a peer this gives bjdesk's own figures.
It needs a Unix, and a quiet machine for the wall times.
"""

import argparse
import os
import platform
import shlex
import statistics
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
PERFECT_ROUNDS = 30_000
TURNS = 7
REPEATS = 3  # the best is kept, as interference only ever slows a run


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float = 0


def plan_for(*players: str, ramp: str | None = None, plain: bool = False, rules: str = RULES) -> SimulationPlan:
    options = RunOptions(rounds=str(ROUNDS), precision=None, seed=1, plain=plain, jobs=1, scheduler=None, ramp=ramp)
    return options.plan(Rules.parse(rules), players)


def time_run(plan: SimulationPlan, repeats: int = REPEATS) -> tuple[Result, Cost]:
    """With the kernel already loaded, but with the making of the plan's tables."""
    run(replace(plan, rounds=1))
    costs = []
    for _ in range(repeats):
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


def report_peer(command: str) -> None:
    """The runs take turns, so that both meet the same interference.

    The peer leaves the luck in, so for the same precision it needs the raw variance's worth of rounds.
    """
    plan, rates = plan_for("basic"), []
    with subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        assert peer.stdin and peer.stdout
        for _ in range(TURNS):
            print(PEER_ROUNDS, file=peer.stdin, flush=True)
            if not (answer := peer.stdout.readline()):
                sys.exit(f"{command} gave no answer")
            peer_rate, peer_ev = map(float, answer.split())
            plain, plain_cost = time_run(replace(plan, adjust=False), repeats=1)
            adjusted, adjusted_cost = time_run(replace(plan, rounds=ROUNDS // 3), repeats=1)
            rates.append((peer_rate, plain.rounds / plain_cost.cpu, adjusted.rounds / adjusted_cost.cpu))
    peer_rate, plain_rate, adjusted_rate = map(statistics.median, zip(*rates, strict=True))
    ratios = sorted(ours / theirs for theirs, ours, _ in rates)
    print(f"The peer: {peer_ev:+.6f} units a round, {peer_rate:,.0f} rounds/s; medians of {TURNS} turns")
    print(f"  plain {plain_rate / 1e6:.1f} M rounds/s; adjusted {adjusted_rate / 1e6:.1f}")
    print(f"  plain is {statistics.median(ratios):.1f} times as fast, from {ratios[0]:.1f} to {ratios[-1]:.1f}")
    print(f"  the same precision comes {variance_saving(adjusted) * adjusted_rate / peer_rate:,.0f} times sooner")


def variance_saving(result: Result) -> float:
    (player,) = result.players
    assert player.raw_ev.se and player.ev.se
    return (player.raw_ev.se / player.ev.se) ** 2


def report_game(title: str, plan: SimulationPlan) -> None:
    plain, plain_cost = time_run(replace(plan, adjust=False))
    adjusted, adjusted_cost = time_run(replace(plan, rounds=ROUNDS // 3))
    plain_rate, adjusted_rate = plain.rounds / plain_cost.cpu, adjusted.rounds / adjusted_cost.cpu
    ev, saving = adjusted.players[0].ev, variance_saving(adjusted)
    print(f"{title}: {ev.value:+.6f} units a round, standard error {ev.se:.6f}")
    print(f"  plain {plain_rate / 1e6:.1f} M rounds/s; adjusted {adjusted_rate / 1e6:.1f}, variance / {saving:.0f}")


def report_cores(title: str, plan: SimulationPlan, repeats: int) -> None:
    runs = (time_run(replace(plan, jobs=jobs), repeats) for jobs in (1, 2))
    one, two = (result.rounds / cost.wall for result, cost in runs)
    print(f"{title}: {one:,.0f} rounds/s on one core, and {two / one:.2f} times that on two")


def report_full_table() -> None:
    plan = replace(plan_for("hi-lo", *["basic"] * 6, ramp=RAMP), rounds=ROUNDS // 20)
    for whose, everyone in ("all", True), ("one", False):
        result, cost = time_run(replace(plan, adjust_others=everyone))
        print(f"Seven seats, {whose} adjusted: {result.rounds / cost.cpu / 1e6:.2f} M rounds/s")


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
        for rounds in ROUNDS // 3, 3 * ROUNDS:
            cost = time_command([*command, "--rounds", str(rounds), "--jobs", "1"], environment)
            print(f"{rounds:,} rounds: {cost.cpu - start.cpu:.1f} s of CPU after start-up, {cost.megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--peer-only", action="store_true", help="leave out all but the comparison")
    arguments = parser.parse_args()
    print(f"{RULES}; {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    if not arguments.peer_only:
        report_whole_command()
        report_game("Flat basic strategy", plan_for("basic"))
        report_game("Hi-Lo, 1 to 8", plan_for("hi-lo", ramp=RAMP))
        for name in "no-tens", "free-doubles":
            report_game(f"Flat basic strategy at {name}", plan_for("basic", rules=name))
        report_full_table()
        report_cores("Flat basic strategy", plan_for("basic"), REPEATS)
        report_cores("Perfect play", replace(plan_for("perfect"), rounds=PERFECT_ROUNDS), 1)
    if arguments.peer:
        report_peer(arguments.peer)


if __name__ == "__main__":
    main()
