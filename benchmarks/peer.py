"""Times the Numba Monte Carlo of hhoppe/blackjack on one core, for simulator.py.

    PYTHON benchmarks/peer.py CHECKOUT

PYTHON needs numba, hhoppe-tools, matplotlib, more-itertools and tqdm. For each line of input, a number of rounds, it
plays about so many, and prints the rounds for each second of CPU time and the average win. Compiling and making its
tables are left out.
"""

import ast
import contextlib
import sys
import time
import types
from pathlib import Path

LAST_NEEDED = "monte_carlo_house_edge_cpu"


def is_experiment(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) or (isinstance(statement, ast.If) and not statement.orelse)


def load_simulator(checkout: Path) -> types.ModuleType:
    """It is a notebook, which would go on to run all its experiments, so only its first definitions are run."""
    sys.path.insert(0, str(checkout))
    source = checkout / "blackjack.py"
    statements = ast.parse(source.read_text(encoding="utf-8")).body
    end = [getattr(statement, "name", "") for statement in statements].index(LAST_NEEDED) + 1
    needed = [statement for statement in statements[:end] if not is_experiment(statement)]
    module = sys.modules["blackjack"] = types.ModuleType("blackjack")
    exec(compile(ast.Module(needed, []), source, "exec"), vars(module))
    return module


def main() -> None:
    with contextlib.redirect_stdout(sys.stderr):
        peer = load_simulator(Path(sys.argv[1]))
        game = peer.Rules(num_decks=6, hit_soft17=False, late_surrender=False, cut_card=234), peer.Strategy()
        peer.monte_carlo_house_edge_cpu(*game, 1000, parallel=False, quiet=True)
    for line in sys.stdin:
        started = time.process_time()
        edge, rounds, _ = peer.monte_carlo_house_edge_cpu(*game, int(line), parallel=False, quiet=True)
        print(rounds / (time.process_time() - started), -edge, flush=True)


if __name__ == "__main__":
    main()
