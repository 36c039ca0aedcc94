"""Rules whose names have a parameter: one clause, `Flank [X]`, plays `Flank [Warjack]` too."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from pydantic import JsonValue, ValidationError

from bot.engine.rules.rulebook import Defined
from bot.games.warmachine.schema.clauses import Rule
from bot.games.warmachine.schema.effects import SAME_RATING, Grant
from bot.packs.strict import parts_of
from bot.wording import folded

PARAMETER = "X"
_TITLE = re.compile(r"(.+?)(?:: X| \[X\]| X)")
_AT_THE_END = re.compile(r"(?:\A|(?<= ))X\Z")
_NO_ARGUMENT = ("of ", "for ", "from ", "in ", "to ")
"""`Curse of Shadows` is no `Curse [X]`."""

FindRule = Callable[[str], Defined[Rule] | None]


@dataclass(frozen=True)
class Pattern:
    family: str
    """Its title, up to the X."""
    rule: Defined[Rule]

    @staticmethod
    def of(rule: Defined[Rule]) -> "Pattern | None":
        title = _TITLE.fullmatch(rule.name)
        return Pattern(title[1], rule) if title else None

    def rule_called(self, name: str, find: FindRule) -> Defined[Rule] | None:
        """None unless the name fits, and any rule that it would grant is in the pack."""
        argument = self._argument_in(name)
        if not argument:
            return None
        granted = list(self._rules_in(argument, find)) if self._grants_its_argument else []
        if None in granted:
            return None
        rules = [each for each in granted if each]
        texts = [each.name + SAME_RATING * (each.body.rating is not None) for each in rules]
        argument = " and ".join(each.name for each in rules) or argument
        body = self.body_for(argument, texts)
        start, _, end = self.rule.name.rpartition(PARAMETER)
        return replace(self.rule, name=start + argument + end, body=body) if body else None

    def body_for(self, argument: str, granted: list[str] | None = None) -> Rule | None:
        def filled(value: JsonValue, key: str = "") -> JsonValue:
            if isinstance(value, dict):
                return {name: filled(each, name) for name, each in value.items()}
            if key == "grant" and granted and value == [PARAMETER]:
                return list(granted)
            if isinstance(value, list):
                return [filled(each) for each in value]
            return _AT_THE_END.sub(lambda _: argument, value) if isinstance(value, str) else value

        try:
            written = self.rule.body.model_dump(mode="json", exclude_unset=True)
            return Rule.model_validate(filled(written))
        except ValidationError:
            return None

    @property
    def _grants_its_argument(self) -> bool:
        grants = (part for _, part in parts_of(self.rule.body) if isinstance(part, Grant))
        return any(PARAMETER in each.grant for each in grants)

    def _argument_in(self, name: str) -> str:
        words, size = re.split(r"[\s:\[\]]+", name.strip()), len(self.family.split())
        rest = " ".join(words[size:]).strip()
        fits = folded(" ".join(words[:size])) == folded(self.family)
        return rest if fits and not rest.lower().startswith(_NO_ARGUMENT) else ""

    @staticmethod
    def _rules_in(argument: str, find: FindRule) -> Iterator[Defined[Rule] | None]:
        """A condition is never granted, so `Critical Fire` needs a clause of its own."""
        for name in [argument] if find(argument) else re.split(",? and |, ", argument):
            rule = find(name)
            yield None if rule is None or rule.body.is_condition else rule
