import os

import pytest
from hypothesis import settings

# Set BJDESK_TEST_PLATFORM=xcb to watch the window tests on a display.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("BJDESK_TEST_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One cache for the whole run, so that Numba compiles once and the user's own cache is left alone."""
    os.environ.setdefault("BJDESK_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BJDESK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
