"""The program where the extra `preview` is not installed."""

import subprocess
import sys

WITHOUT_THE_SIMULATOR = "import sys; sys.modules['simcord'] = None; import bot.cli; bot.cli.main()"


def test_without_its_extra_the_preview_says_how_to_get_it():
    command = [sys.executable, "-c", WITHOUT_THE_SIMULATOR, "preview"]

    result = subprocess.run(command, capture_output=True, text=True, check=False)

    assert result.returncode == 2
    assert "python3 run.py preview" in result.stderr and "Traceback" not in result.stderr
