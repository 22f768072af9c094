"""The one place that sets up Numba. Importing this loads it, so only modules with kernels do."""

import contextlib
import functools
import hashlib
import pickle
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, codegen, compiler, config, runtime, serialize

from bjdesk import kernel_files

Function = TypeVar("Function", bound=Callable[..., Any])

_open_cache = functools.cache(kernel_files.open_cache)


def kernel(function: Function) -> Function:
    """Compile on the first call, release the GIL, and keep the machine code on disk."""
    dispatcher: Any = numba.njit(nogil=True, error_model="numpy")(function)
    if function.__module__.startswith("bjdesk.") and dispatcher is not function:  # the same under NUMBA_DISABLE_JIT
        dispatcher._cache = _KernelCache(function)
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """A small helper of kernels. It is cached as part of each one that calls it."""
    return cast(Function, numba.njit(nogil=True, error_model="numpy", forceinline=True)(function))


class _KernelCache(caching.NullCache):
    """A kernel's machine code on disk, in one file for each signature and processor.

    Numba's own cache goes by the source's path and so cannot be shipped, misses a change in another file, loads damaged
    code, and first sets up the whole compiler, which takes a third of a second.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name, self._package = function.__name__, function.__module__.split(".")[1]
        self._module = function.__module__

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        for path in self._candidates(sig, target_context.codegen()):
            if content := kernel_files.read_checked(path):
                cast(Any, runtime).rtsys.initialize(target_context)
                with contextlib.suppress(Exception):  # a sound file may still not unpickle, as after a change of NumPy
                    return cast(Any, compiler).CompileResult._rebuild(target_context, *pickle.loads(content))
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        if not cres.library.has_dynamic_globals:  # those are addresses in this process
            kernel_files.write_checked(self._own_file(sig, cres.codegen), cast(Any, serialize).dumps(cres._reduce()))

    def _candidates(self, signature: Any, generator: Any) -> Iterator[Path]:
        yield self._own_file(signature, generator)
        if _runs_shipped_kernels():
            folder = kernel_files.SHIPPED / kernel_files.folder_name(self._package)
            yield folder / self._file_name(signature, kernel_files.SHIPPED_PROCESSOR, "")

    def _own_file(self, signature: Any, generator: Any) -> Path:
        _, processor, features = generator.magic_tuple()
        return _open_cache(self._package) / self._file_name(signature, processor, features)

    def _file_name(self, signature: Any, processor: str, features: str) -> str:
        checks_bounds = cast(Any, config).BOUNDSCHECK
        key = f"{self._module} {signature} {processor} {features} {numba.__version__} {checks_bounds}"
        return f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.nbc"


def _runs_shipped_kernels() -> bool:
    """LLVM asks the system too, which may have turned a feature off."""
    features = cast(Any, codegen).get_host_cpu_features().split(",")
    return all(f"+{feature}" in features for feature in kernel_files.SHIPPED_FEATURES)
