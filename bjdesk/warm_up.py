"""Compiling every kernel before anyone waits for one. `python -m bjdesk.warm_up` does it now, into the cache."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from typing import Literal, get_args

from bjdesk import kernel_files

Package = Literal["analysis", "simulation"]
PACKAGES: tuple[Package, ...] = get_args(Package)
_COMPLETE = "complete"


def uncompiled() -> list[Package]:
    """Those that an installer did not bring, and that the cache can hold but does not. This loads no Numba."""
    unshipped = [name for name in PACKAGES if not (kernel_files.SHIPPED / kernel_files.folder_name(name)).exists()]
    caches = {name: kernel_files.open_cache(name) for name in unshipped}
    return [name for name, folder in caches.items() if folder.exists() and not (folder / _COMPLETE).exists()]


def compile_package(package: Package) -> None:
    if package == "analysis":
        from bjdesk.analysis.warm_up import compile_kernels
    else:
        from bjdesk.simulation.warm_up import compile_kernels
    compile_kernels()
    kernel_files.write_checked(kernel_files.open_cache(package) / _COMPLETE, b"")


if __name__ == "__main__":
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        list(pool.map(compile_package, uncompiled()))
