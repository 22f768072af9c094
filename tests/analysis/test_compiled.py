import os
import shutil
import subprocess
import sys

import pytest

from bjdesk import kernel_files, warm_up
from bjdesk.analysis import api, dealer, exhaustion, sweep
from bjdesk.engine.rules import Rules

# The smallest kernel, so that compiling it afresh takes little time.
PROGRAM = """
import numpy as np
from bjdesk.analysis.hands import HAND_COUNT
from bjdesk.analysis.sweep import COLUMNS, best_moves
assert best_moves(np.zeros((HAND_COUNT, COLUMNS)), np.full(HAND_COUNT, 2, np.uint8)).min() & 2
print(sum(best_moves.stats.cache_hits.values()))
"""


def cache_hits(cache, before="", **settings):
    environment = os.environ | {"BJDESK_CACHE": str(cache)} | settings
    return int(subprocess.check_output([sys.executable, "-c", before + PROGRAM], env=environment))


@pytest.fixture
def cache(monkeypatch, tmp_path):
    monkeypatch.setenv("BJDESK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_damaged_machine_code_is_compiled_again_and_mended(cache):
    assert cache_hits(cache) == 0
    (code,) = cache.rglob("*.nbc")
    content = bytearray(code.read_bytes())
    content[1024:5120] = bytes(4096)
    code.write_bytes(content)
    assert [cache_hits(cache), cache_hits(cache)] == [0, 1]


def test_shipped_kernels_are_used_only_by_a_processor_that_can_run_them(cache, tmp_path):
    cache_hits(cache, NUMBA_CPU_NAME=kernel_files.SHIPPED_PROCESSOR, NUMBA_CPU_FEATURES="")
    shipped = shutil.move(cache / "numba", tmp_path / "kernels")
    bundle = f"import pathlib, bjdesk.kernel_files as files; files.SHIPPED = pathlib.Path({str(shipped)!r})\n"
    assert (cache_hits(cache, bundle), list(cache.rglob("*.nbc"))) == (1, [])
    assert cache_hits(cache, bundle + "files.SHIPPED_FEATURES |= {'not-invented-yet'}") == 0


def test_no_flipped_bit_or_cut_end_is_loaded(tmp_path):
    file = tmp_path / "kernel.nbc"
    kernel_files.write_checked(file, b"machine code")
    assert kernel_files.read_checked(file) == b"machine code"
    sound = file.read_bytes()
    for place, byte in enumerate(sound):
        for damaged in sound[:place], sound[:place] + bytes([byte ^ 1]) + sound[place + 1 :]:
            file.write_bytes(damaged)
            assert kernel_files.read_checked(file) is None


def test_a_cache_that_cannot_be_made_is_done_without(cache):
    cache.write_text("a file in its place")
    assert (cache_hits(cache), warm_up.uncompiled()) == (0, [])


def test_only_folders_long_unused_are_pruned(cache):
    current = kernel_files.open_cache("analysis")
    for name in "analysis-old", "analysis-recent":
        (current.parent / name).mkdir()
        (current.parent / name / "used").touch()
    os.utime(current.parent / "analysis-old" / "used", (0, 0))
    assert kernel_files.open_cache("analysis") == current
    assert {path.name for path in current.parent.iterdir()} == {current.name, "analysis-recent"}


def test_warming_up_leaves_the_analyzer_nothing_to_compile():
    kernels = dealer.dealer_odds, sweep.sweep, sweep.best_moves, exhaustion._rooms, exhaustion._empties_shoe
    warm_up.compile_package("analysis")
    assert "analysis" not in warm_up.uncompiled()
    assert [len(kernel.signatures) for kernel in kernels] == [1] * 5
    for words in "1D ENHC CHARLIE5", "no-tens", "free-doubles":
        api.chart_analysis(Rules.parse(words))
        api.edge(Rules.parse(words), (3,) * 9 + (8,))
    assert [len(kernel.signatures) for kernel in kernels] == [1] * 5
