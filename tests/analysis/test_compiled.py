import os
import subprocess
import sys

import pytest

from bjdesk import compiled

# The smallest kernel, so that compiling it afresh takes little time.
PROGRAM = """
import numpy as np
from bjdesk.analysis.hands import HAND_COUNT
from bjdesk.analysis.sweep import COLUMNS, best_moves
assert best_moves(np.zeros((HAND_COUNT, COLUMNS)), np.full(HAND_COUNT, 2, np.uint8)).min() & 2
print(sum(best_moves.stats.cache_hits.values()))
"""


@pytest.fixture
def cache_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("BJDESK_CACHE", str(tmp_path / "cache"))
    return compiled.cache_folder.__wrapped__


def test_damaged_machine_code_is_compiled_again_and_mended(tmp_path):
    def cache_hits():
        environment = os.environ | {"BJDESK_CACHE": str(tmp_path)}
        return int(subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment))

    assert cache_hits() == 0
    (code,) = tmp_path.rglob("*.nbc")
    content = bytearray(code.read_bytes())
    content[1024:5120] = bytes(4096)
    code.write_bytes(content)
    assert [cache_hits(), cache_hits()] == [0, 1]


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_no_flipped_bit_or_cut_end_is_loaded(tmp_path, pattern):
    files = compiled._CheckedFiles(str(tmp_path), "kernel", None)
    files.save("signature", b"machine code")
    (file,) = tmp_path.glob(pattern)
    sound = file.read_bytes()
    for place, byte in enumerate(sound):
        for damaged in sound[:place], sound[:place] + bytes([byte ^ 1]) + sound[place + 1 :]:
            file.write_bytes(damaged)
            assert files.load("signature") is None
    files.save("signature", b"machine code")
    assert files.load("signature") == b"machine code"


def test_code_for_another_signature_is_not_loaded(tmp_path):
    files = compiled._CheckedFiles(str(tmp_path), "kernel", None)
    files.save("integers", b"one")
    files.save("floats", b"other")
    (tmp_path / "kernel.2.nbc").replace(tmp_path / "kernel.1.nbc")
    assert files.load("integers") is None


def test_a_cache_that_cannot_be_made_is_done_without(cache_folder, tmp_path):
    (tmp_path / "cache").write_text("a file in its place")
    assert cache_folder("analysis") is None


def test_only_folders_long_unused_are_pruned(cache_folder):
    current = cache_folder("analysis")
    for name in "analysis-old", "analysis-recent":
        (current.parent / name).mkdir()
        (current.parent / name / "used").touch()
    os.utime(current.parent / "analysis-old" / "used", (0, 0))
    assert cache_folder("analysis") == current
    assert {path.name for path in current.parent.iterdir()} == {current.name, "analysis-recent"}
