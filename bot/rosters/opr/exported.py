"""What Army Forge's JSON files have in common."""

import re

from bot.rosters.json_files import Exported
from bot.wording import one_line, shortened

_MAX_RULE_TEXT = 700
_VERSION = re.compile(r"[0-9]{1,3}(\.[0-9]{1,3}){1,2}")


class RuleText(Exported):
    name: str
    description: str | None = None


def tidy_text(text: str) -> str:
    return shortened(one_line(text), _MAX_RULE_TEXT)


def texts_of(rules: list[RuleText]) -> dict[str, str]:
    return {rule.name: tidy_text(rule.description) for rule in rules if rule.description}


def version_in(text: str) -> str | None:
    found = _VERSION.search(text)
    return found[0] if found else None
