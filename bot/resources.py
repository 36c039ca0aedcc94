"""Where the files that ship with the program are, in a checkout or in an installed wheel."""

from pathlib import Path


def _shipped(name: str) -> Path:
    package = Path(__file__).parent
    installed = package / "_data" / name
    return installed if installed.exists() else package.parent / name


RULES_DATA = _shipped("rules_data")
MIGRATIONS = _shipped("migrations")
SAMPLE_ARMIES = RULES_DATA / "armies"
DEMOS = RULES_DATA / "demos"
