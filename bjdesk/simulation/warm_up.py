"""Compiling the simulator ahead of its first run.

Rules and players are data in one record type, so each kernel has one signature whatever the table. The lab and the
forecast have no kernels of their own.
"""

import numpy as np

from bjdesk.simulation import layout
from bjdesk.simulation.kernel.abreast import play_plain_shoes
from bjdesk.simulation.kernel.blocks import play_adjusted_shoes, play_any_shoes, play_trips
from bjdesk.simulation.kernel.trials import play_deviations, play_forced


def compile_kernels() -> None:
    """Compile, or load from the cache, every kernel that a run can ask for, by having each play nothing."""
    nothing = layout.allocate(layout.GAME, 3), layout.allocate(layout.TABLE, layout.ABREAST), 0, 0
    whole_numbers, moments = np.zeros(0, np.int64), np.zeros((0, layout.MOMENTS))
    for play_shoes in play_any_shoes, play_adjusted_shoes, play_plain_shoes:  # the default table has company
        play_shoes(*nothing)
    play_trips(*nothing, whole_numbers, np.zeros((0, 0, 0), np.int64))
    play_forced(*nothing, whole_numbers, np.zeros(0, np.bool_), False, moments)
    play_deviations(*nothing, moments, np.zeros(0))
