"""`run.py` installs what each command needs, once."""

import pytest

import run


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """What pip is asked for. Nothing is really installed or run."""
    asked = []

    def call(command, **_):
        asked.extend(each for each in command if each.startswith(".["))
        return 0

    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "run", lambda command: 0)
    monkeypatch.setattr(run.subprocess, "call", call)
    return asked


def test_the_previews_extra_is_installed_when_it_is_first_needed(installed):
    for arguments in ([], ["preview"], ["demo"], ["preview", "--port", "8000"]):
        run.main(arguments)

    assert installed == [".[dev]", ".[dev,preview]"]
