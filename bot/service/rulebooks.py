"""/rule: look a rule up in the rules that this channel plays by."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pydantic import JsonValue

from bot.engine.names import Named, Unclear, pick
from bot.engine.reports import Section, Sheet
from bot.errors import RefereeError
from bot.games import SCHEMAS
from bot.packs.model import Clause, Kind, PackSchema, Pin, Switch
from bot.packs.value_words import scenario_values, setting_title, setting_value, shown
from bot.packs.values import choices_at, choices_of, inner_values, settable_values, setting_key
from bot.service import game_orders
from bot.service.desk import Visit
from bot.service.replies import Notice
from bot.wording import folded, listed, quoted


@dataclass(frozen=True)
class Rules:
    """A pin, read with its game's schema."""

    pin: Pin
    schema: PackSchema
    clauses: list[Clause]

    def names(self) -> list[Named]:
        by_heading = {each.heading: each.id for each in self.clauses}
        others = (Named(name) for each in self.clauses for name in each.other_names)
        return [*(Named(heading, aliases=(each,)) for heading, each in by_heading.items()), *others]

    def called(self, name: str) -> Clause | None:
        """The latest clause of that name, as it is the one in force."""
        by_heading = [
            each
            for each in self.clauses
            if folded(name) in map(folded, (each.heading, *each.other_names))
        ]
        found = by_heading or [each for each in self.clauses if each.is_called(name)]
        return found[-1] if found else None

    def page(self, clause: Clause) -> Sheet:
        pack = self.pin.clauses[self.clauses.index(clause)].pack
        sections = {
            "Our reading": [clause.reading],
            "In force": [*self.schema.describe(clause), *self._values_in_force(clause)],
            "From": [", ".join([pack, *clause.ref])],
        }
        if clause.kind is Kind.REMINDER:
            sections["In force"] = ["Only a reminder: the players apply it."]
        filled = (Section(title, tuple(lines)) for title, lines in sections.items() if any(lines))
        return Sheet(clause.heading, tuple(filter(None, [clause.summary])), tuple(filled))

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


def _other_readings(clause: Clause, value: JsonValue, choices: list[JsonValue]) -> str:
    others = [shown(each) for each in choices if each != value]
    if not (clause.reading and others and isinstance(value, str)):
        return ""
    return f" (/pack set offers {listed(others, 'or')})"


def read_rules(rules: str) -> Rules:
    pin = Pin.model_validate_json(rules)
    return Rules(pin, SCHEMAS[pin.game], SCHEMAS[pin.game].clauses_of(pin))


async def rules_here(visit: Visit) -> Rules:
    """The running game's own rules, or else those that a new game would have."""
    if game := await visit.game_in_progress():
        return await visit.desk.shelf.study(read_rules, game.rules)
    stack = (await visit.packs()).stack(await visit.default_pack())
    return await visit.desk.shelf.study(read_rules, stack.overview)


async def listed_rules(visit: Visit) -> dict[str, str]:
    game = await visit.game_in_progress()
    return game.listed_rules() if game else {}


async def show_rule(visit: Visit, order: game_orders.ShowRule) -> Notice:
    rules, texts = await rules_here(visit), await listed_rules(visit)
    name = order.name.partition("(")[0].strip() or order.name
    if rules.called(name) is None:
        unknown = [Named(each) for each in texts if rules.called(each) is None]
        name = await _pick_rule(visit, name, [*rules.names(), *unknown])
    clause = rules.called(name)
    by_hand = "It is on your list, not in the pack. Rulings remind you of what is left to you."
    sheet = rules.page(clause) if clause else Sheet(name, (by_hand,))
    for other in clause.other_names if clause else ():
        if folded(other) == folded(name):
            sheet = replace(sheet, title=f"{other}, which works like {sheet.title}")
    if text := next((text for each, text in texts.items() if folded(each) == folded(name)), None):
        sheet = Sheet(
            sheet.title, sheet.lines, (*sheet.sections, Section("The list says", (text,)))
        )
    return Notice(sheet, is_private=True)


async def _pick_rule(visit: Visit, name: str, pool: list[Named]) -> str:
    try:
        return pick(name, pool).name
    except RefereeError as error:
        # `/rule panic` on a server that plays plain opr deserves more than "I don't know".
        packs = (await visit.packs()).library.packs.values()
        having = [
            pack.id
            for pack in packs
            if any(folded(placed.clause.heading) == folded(name) for placed in pack.clauses)
        ]
        if having:
            raise RefereeError(
                f"{quoted(name)} is in {listed(having)}, but is not among the rules played here."
            ) from error
        # Looking changes nothing, so the one rule that is nearly meant needs no asking.
        if isinstance(error, Unclear) and len(error.choices) == 1:
            return error.choices[0].name
        raise
