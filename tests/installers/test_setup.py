import pytest
from packaging.requirements import Requirement

import run

NO_BUILD = "ERROR: No matching distribution found for numba>=0.61"
OFFLINE = f"WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n{NO_BUILD}"


def pins(system, machine, python):
    lines = (run.ROOT / "constraints.txt").read_text().splitlines()
    place = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    listed = [Requirement(line) for line in lines if line and not line.startswith("#")]
    return [(pin.name, str(pin.specifier)) for pin in listed if not pin.marker or pin.marker.evaluate(place)]


@pytest.mark.parametrize(
    ("place", "pin"),
    [
        (("linux", "x86_64", "3.11"), ("numpy", "==2.4.6")),
        (("darwin", "arm64", "3.15"), ("numpy", "==2.5.5")),
        (("darwin", "x86_64", "3.13"), ("numba", "==0.62.1")),
    ],
)
def test_each_system_has_one_pin_for_each_library(place, pin):
    assert pin in pins(*place)
    assert sorted(name for name, _ in pins(*place)) == sorted(dict(pins("win32", "AMD64", "3.12")))


@pytest.mark.parametrize(
    ("complaint", "cause", "attempts"),
    [
        (NO_BUILD, "has no build for Python", 2),
        (OFFLINE, "check the network", 1),
        ("OSError: [Errno 28] No space left on device", "disk is full", 1),
        ("ERROR: something else", "message above", 1),
    ],
)
def test_a_failed_set_up_names_its_cause(monkeypatch, complaint, cause, attempts):
    calls = []
    monkeypatch.setattr(run, "pip_install", lambda *arguments: calls.append(arguments) or complaint)
    with pytest.raises(SystemExit, match=cause):
        run.install_dependencies(".")
    assert len(calls) == attempts


def test_a_system_that_the_pins_leave_out_gets_other_versions(monkeypatch, capsys):
    monkeypatch.setattr(run, "pip_install", lambda *arguments: NO_BUILD if "constraints.txt" in arguments else "")
    run.install_dependencies(".")
    assert "others are being tried" in capsys.readouterr().err
