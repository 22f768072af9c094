from types import SimpleNamespace

import pytest

from bjdesk.ui.felt import sounds


@pytest.fixture
def streams(monkeypatch):
    """The streams that are open, on a device that stands in for a sound card."""
    opened = []

    class Device:
        def __init__(self, **_):
            opened.append(self)

        def start(self, mixer):
            self.mixer = mixer

        def close(self):
            opened.remove(self)

    monkeypatch.setattr(
        sounds, "_load_miniaudio", lambda: SimpleNamespace(PlaybackDevice=Device, MiniaudioError=OSError)
    )
    return opened


def test_the_stream_is_open_only_while_there_is_something_to_play(qtbot, monkeypatch, streams):
    monkeypatch.setattr(sounds, "_IDLE_SECONDS", 0.2)
    speaker = sounds.Speaker()
    speaker.open()
    assert streams == []
    for _ in range(2):
        speaker.play("win")
        qtbot.waitUntil(lambda: len(streams) == 1)
        qtbot.waitUntil(lambda: streams == [])
    speaker.close()


def test_muting_closes_the_stream(sit, streams):
    you = sit("T 9 T 9")
    you.prefer(sound=True)
    you.press(" ")
    you.wait_for(lambda: streams and hasattr(streams[0], "mixer") and any(streams[0].mixer.send(500)))
    you.prefer(sound=False)
    assert streams == []
