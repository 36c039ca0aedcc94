"""The preview where it doesn't get as far as its page."""

import signal
import subprocess
import sys

WITHOUT_THE_SIMULATOR = "import sys; sys.modules['simcord'] = None; import bot.cli; bot.cli.main()"
INTERRUPTED_WHILE_LOADING = """
import runpy, signal, sys

def interrupt(event, arguments):
    if event == "import" and arguments[0] == "click":
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
runpy.run_module("bot", run_name="__main__")
"""


def test_without_its_extra_the_preview_says_how_to_get_it():
    command = [sys.executable, "-c", WITHOUT_THE_SIMULATOR, "preview"]

    result = subprocess.run(command, capture_output=True, text=True, check=False)

    assert result.returncode == 2
    assert "python3 run.py preview" in result.stderr and "Traceback" not in result.stderr


def test_ctrl_c_while_it_loads_stops_it_without_a_word():
    command = [sys.executable, "-c", INTERRUPTED_WHILE_LOADING, "preview", "--no-browser"]

    result = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)

    assert (result.returncode, result.stderr) == (-signal.SIGINT, "")
