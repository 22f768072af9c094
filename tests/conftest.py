import gc
import os
import sys

import pytest
from hypothesis import settings

# Set BJDESK_TEST_PLATFORM=xcb to watch the window tests on a display.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("BJDESK_TEST_PLATFORM", "offscreen")

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the cores are busy with other tests
gc.set_threshold(50_000)  # each full collection walks all that Numba and Qt keep
_COMPILING = ("analysis", "simulation", "cli", "forecast", "lab", "players", "coach", "drills", "editor")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The tests that compile go first, to one worker, so that the other has work while each kernel compiles once."""

    def place(item):
        folder = item.nodeid.split("/")[1]
        return _COMPILING.index(folder) if folder in _COMPILING else len(_COMPILING)

    items.sort(key=place)


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One cache for the whole run, so that Numba compiles once and the user's own cache is left alone."""
    base = tmp_path_factory.getbasetemp()
    os.environ.setdefault("BJDESK_CACHE", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BJDESK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BJDESK_PROFILE", "")  # the window sets it too, and this undoes that
    return tmp_path / "home"


@pytest.fixture
def plugins(home, monkeypatch):
    """Installs the manual's plug-ins and some faulty ones. Calling what it gives removes them."""
    from bjdesk.engine import plugins, rules
    from tests.installing import install_plugins

    def forget():
        plugins.installed.cache_clear()
        rules._house.cache_clear()

    def remove():
        sys.path.remove(str(home / "plugins"))
        forget()

    install_plugins(home / "plugins")
    monkeypatch.syspath_prepend(home / "plugins")
    forget()
    yield remove
    forget()
