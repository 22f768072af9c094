import importlib
import pkgutil
from dataclasses import replace

from numba.core.dispatcher import Dispatcher

from bjdesk import forecast, lab, simulation
from bjdesk.engine.actions import parse_actions
from bjdesk.simulation import Comparison, compare, rank_deviations, run
from bjdesk.simulation.warm_up import compile_kernels
from tests.simulation.plans import ONE_TO_EIGHT, plan_for


def compiled_signatures():
    """Of every kernel in these packages, so that one which the warm-up does not know is found too."""
    found = {}
    for package in simulation, lab, forecast:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for name, value in vars(importlib.import_module(module.name)).items():
                if isinstance(value, Dispatcher) and value.py_func.__module__ == module.name:
                    found[module.name, name] = list(value.signatures)
    return found


def test_no_run_compiles_a_kernel_after_the_warm_up():
    compile_kernels()
    before = compiled_signatures()
    alone = plan_for("6D", "hi-lo", ramp=ONE_TO_EIGHT, rounds=50)
    for plan in alone, plan_for("no-tens", "basic", "random", rounds=50), plan_for("european", "dealer", rounds=50):
        for change in {}, {"adjust": False}, {"trips": True, "trip_rounds": 5}, {"enter_at": 1}:
            run(replace(plan, **change))
    compare(Comparison(alone, "T 6", "T", actions=parse_actions("S H")))
    rank_deviations(alone)
    assert compiled_signatures() == before
