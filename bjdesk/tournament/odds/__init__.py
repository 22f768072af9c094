"""The chance to advance, in NumPy. Cards are drawn as from an endless shoe with the make-up of the unseen cards."""

import os

# The matrices are small, so more threads would only spin and take cores from other processes.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
