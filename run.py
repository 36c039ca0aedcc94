#!/usr/bin/env python3
"""Set up a private environment, then run the referee or its tests.

python3 run.py            serve Discord if DISCORD_TOKEN is set, or else play a demo
python3 run.py test       run the tests; further arguments go to pytest
python3 run.py bench      measure speed, disk and memory against their targets
python3 run.py preview    try the bot in a browser, with no token
python3 run.py ARGUMENTS  run `referee ARGUMENTS`
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# These are large, so they are installed only for the commands that need them.
FURTHER_EXTRAS = {"preview": ["preview"], "test": ["browser-tests"]}
OLDEST_PYTHON = (3, 11)


def install(extras: list[str]) -> None:
    """Install the pinned libraries, unless these same pins are installed already."""
    pins = ROOT / "requirements.lock"
    wanted = hashlib.sha256(pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{'-'.join(extras)}.sha256"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This happens once and takes a minute.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
        sys.exit("Could not create .venv. On Debian or Ubuntu, install python3-venv first.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    project = f".[{','.join(extras)}]"
    if subprocess.call([*pip, "-c", str(pins), "-e", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install the libraries. See pip's message above, then try again.")
    stamp.write_text(wanted)


def run(command: list[str]) -> int:
    if os.name != "nt":
        # Becoming the program lets Ctrl-C and a service manager's signals reach it directly.
        os.execv(command[0], command)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Wargame Referee needs Python 3.11 or later.")
    install(["dev", *FURTHER_EXTRAS.get(arguments[0] if arguments else "", [])])
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        return run([str(PYTHON), "-m", "pytest", "--numprocesses=auto", *arguments[1:]])
    if arguments[:1] == ["bench"]:
        os.chdir(ROOT)
        return run([str(PYTHON), "-m", "tests.benchmarks", *arguments[1:]])
    return run([str(PYTHON), "-m", "bot", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
