"""Find a clause of pinned rules by its name, and put it into words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pydantic import JsonValue

from bot.documents import Document
from bot.engine.names import Named
from bot.engine.reports.reports import Section, Sheet
from bot.games import SCHEMAS
from bot.packs.model import Basis, Clause, Kind, PackSchema, Pin, Switch
from bot.packs.value_words import scenario_values, setting_title, setting_value, shown
from bot.packs.values import choices_at, choices_of, inner_values, settable_values, setting_key
from bot.rosters.rule_texts import rule_key, unrated
from bot.wording import folded, listed

_IS_OFF = "It is switched off in these rules. Nobody applies it, not even by hand."
_LONGEST_LINE = 200
"""A long run of steps, or of a scenario's elements, can't be read on a phone."""
_BASES: dict[Basis | None, str] = {
    Basis.CHECKED: "Checked against the rule's published text.",
    Basis.RECALLED: "Recalled, and not checked against the rule's published text.",
}


@dataclass(frozen=True)
class Rules:
    """A pin, read with its game's schema."""

    pin: Pin
    schema: PackSchema
    clauses: list[Clause]
    off: list[Clause]

    def names(self) -> list[Named]:
        by_heading = {each.heading: each.id for each in self.clauses}
        others = (Named(name) for each in self.clauses for name in each.other_names)
        return [*(Named(heading, aliases=(each,)) for heading, each in by_heading.items()), *others]

    def called(self, name: str) -> Clause | None:
        """One that is in force, or else one that is off."""
        return _called(self.clauses, name) or _called(self.off, name)

    def defines(self, name: str) -> bool:
        return any(each.is_called(name) for each in self.clauses)

    def page(self, name: str) -> Sheet | None:
        if clause := _called(self.clauses, name):
            other = _other_name(clause, name)
            title = f"{other}, which works like {clause.heading}" if other else clause.heading
            return self._page(clause, title)
        if clause := _called(self.off, name):
            return Sheet(_other_name(clause, name) or clause.heading, (_IS_OFF,))
        return None

    def page_of_pattern(self, name: str) -> Sheet | None:
        """`Flank [Warjack]` is told of by `Flank [X]`, and `Reposition [3"]` by `Reposition`."""
        words = folded(name).split()
        for size in range(len(words) - 1, 0, -1):
            family = " ".join(words[:size])
            if clause := next(
                (e for e in self.clauses if folded(e.heading) == f"{family} x"), None
            ):
                return self._page(clause, clause.heading)
        return self.page(name.partition("[")[0].strip()) if "[" in name else None

    def is_off(self, name: str) -> bool:
        return not _called(self.clauses, name) and bool(_called(self.off, name))

    def _page(self, clause: Clause, title: str) -> Sheet:
        pack = self.pin.clauses[self.clauses.index(clause)].pack
        values = list(self._values_in_force(clause))
        if clause.switch is Switch.SCENARIO:
            values = _readable(values)
        sections = {
            "Our reading": [clause.reading],
            "In force": [*_readable(self.schema.describe(clause)), *values],
            "From": [", ".join([pack, *clause.ref]), *filter(None, [_BASES.get(clause.basis)])],
        }
        if clause.true_kind is Kind.REMINDER:
            sections["In force"].append("Only a reminder: the players apply it.")
        filled = (Section(head, tuple(lines)) for head, lines in sections.items() if any(lines))
        return Sheet(title, tuple(filter(None, [clause.summary])), tuple(filled))

    def _values_in_force(self, clause: Clause) -> Iterator[str]:
        if clause.switch is Switch.SCENARIO and clause.id not in self.pin.set_by.values():
            yield from scenario_values(self.schema, clause)
            return
        for key in map(setting_key, clause.set):
            if key in self.pin.settings:
                value = self.pin.settings[key]
                others = _other_readings(clause, value, choices_of(self.schema.settings, key))
                title = setting_title(self.schema, key)
                yield f"{title}: {setting_value(self.schema, key, value)}{others}"
        values = dict(inner_values(clause))
        for name, place in settable_values([clause]).items():
            if name != place.key:
                others = _other_readings(clause, values[place], choices_at(clause, place.path))
                yield f"{shown(name)}: {shown(values[place])}{others}"


def _readable(lines: list[str]) -> list[str]:
    return [each for each in lines if len(each) <= _LONGEST_LINE]


def _called(clauses: list[Clause], name: str) -> Clause | None:
    """The latest clause of that name, as it is the one in force."""
    bare, key = unrated(name), rule_key(name)
    tests: tuple[Callable[[Clause], bool], ...] = (
        lambda each: folded(name) == folded(each.heading),
        lambda each: folded(bare) in map(folded, (each.heading, *each.other_names)),
        lambda each: each.is_called(bare),
        lambda each: key in map(rule_key, (each.heading, *each.other_names)),
    )
    return next((each for fits in tests for each in reversed(clauses) if fits(each)), None)


def _other_name(clause: Clause, name: str) -> str | None:
    return next((each for each in clause.other_names if rule_key(each) == rule_key(name)), None)


def _other_readings(clause: Clause, value: JsonValue, choices: list[JsonValue]) -> str:
    others = [shown(each) for each in choices if each != value]
    if not (clause.reading and others and isinstance(value, str)):
        return ""
    return f" (/pack set offers {listed(others, 'or')})"


def read_rules(rules: Document) -> Rules:
    pin = Pin.read(rules)
    schema = SCHEMAS[pin.game]
    return Rules(pin, schema, schema.clauses_of(pin), [e.read(schema.clause) for e in pin.off])
