"""Who stands near whom, for auras and triggers. Players are asked about one unit at a time.

Their answers are kept, model by model, until one of the models concerned may have moved.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from bot.engine.queries.answerers import Known
from bot.engine.queries.types import Within
from bot.engine.rules.auras import AuraRange, ask_range
from bot.engine.sides import Side
from bot.engine.table.fields import Option, Several
from bot.engine.table.forms import Question
from bot.engine.table.prefill import StandingAnswer
from bot.engine.table.table import Table
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.measuring import models_found, pieces_of
from bot.games.warmachine.state import State
from bot.games.warmachine.units import Model, places_of

_IN_CONTACT = "contact"
_LIKELY_TOPIC, _TOPIC = "friends in control", "ranges"

STANDING_ANSWERS = (
    StandingAnswer("Friends are in control range for spells and feats", _LIKELY_TOPIC),
    StandingAnswer("Other ranges are as last said, or else too far", _TOPIC),
)


@dataclass(frozen=True)
class Ranges:
    state: State
    known: Known
    table: Table | None
    """Outside an order nobody can be asked, so what was last said stands."""
    doubts_are_near: bool = False
    """Nobody is asked, and a model that may be in range is taken to be."""

    def is_within(
        self,
        name: str,
        centres: Sequence[Model],
        inches: int,
        model: Model,
        asked: Side | None = None,
        *,
        is_likely: bool = False,
    ) -> bool:
        """Whether it is that near to any of the centres. `name` is the rule that wants to know.

        Unless a side is to be `asked`, the question goes to whoever gave the order. A range that
        `is_likely` to hold it, as a friend's control range is, proposes its whole unit.
        """
        if (answer := self.unasked(centres, inches, model)) is not None:
            return answer
        if self.doubts_are_near:
            return True
        said = self._said(str(inches), centres)
        if self.table:
            unknown = [m for m in model.unit.models if self.unasked(centres, inches, m) is None]
            said.near = sorted({*said.near, *(each.id for each in unknown if is_likely)})
            query = Within(places_of(centres), inches, among=pieces_of(unknown))
            side = asked or self.table.prefill.orderer or centres[0].side
            ask_range(self.table, side, name, query, said, _LIKELY_TOPIC if is_likely else _TOPIC)
            self._keep(str(inches), centres, said)
        return model.id in said.near

    def unasked(self, centres: Sequence[Model], inches: int, model: Model) -> bool | None:
        """None if a player would have to be asked."""
        if model in centres:
            return True
        found = models_found(self.known, Within(pieces_of(centres), inches, among=()), [model])
        if found is not None:
            return bool(found)
        if any(self._are_in_melee_within(each, model, inches) for each in centres):
            return True
        if self._was_too_far(str(inches), centres, model):
            return False
        return model.id in self._said(str(inches), centres).known or None

    def touches_its_unit(self, model: Model) -> bool:
        troopers = model.unit.models
        mates = [each for each in troopers if each is not model]
        if not mates or model.is_gone:
            return False
        found = models_found(self.known, Within((model.piece,), 0, among=()), mates)
        if found is not None:
            return bool(found)
        if self._was_too_far(_IN_CONTACT, troopers, model):
            return False
        said = self._said(_IN_CONTACT, troopers, likely=troopers)
        if self.table and not said.known:
            said.near = _ask_who_touches(self.table, troopers, said.near)
            said.known = [each.id for each in troopers]
            self._keep(_IN_CONTACT, troopers, said)
        return model.id in said.near and any(each.id in said.near for each in mates)

    def note_too_far(self, centre: Model, inches: int, models: Sequence[Model]) -> None:
        said, ids = self._said(str(inches), [centre]), {each.id for each in models}
        said.near, said.known = sorted(set(said.near) - ids), sorted(ids.union(said.known))
        self._keep(str(inches), [centre], said)

    def likeness(self, model: Model) -> Hashable:
        """The same for troopers of which the same has been said."""
        ranges = self.state.auras.items()
        return tuple(key for key, said in ranges if model.id in said.near and said.known)

    def _are_in_melee_within(self, one: Model, other: Model, inches: int) -> bool:
        return any(
            (model.id, enemy.id) in self.state.within_reach and model.melee_range <= inches
            for model, enemy in ((one, other), (other, one))
        )

    def _was_too_far(self, kind: str, centres: Sequence[Model], model: Model) -> bool:
        """From all of these centres, and perhaps from more that have fallen since."""
        ids = {each.id for each in centres}
        return any(
            model.id in said.known
            and model.id not in said.near
            and ids <= {said.around, *said.also_around}
            for said in map(self.state.auras.__getitem__, self._overlapping(kind, centres))
        )

    def _said(self, kind: str, centres: Sequence[Model], likely: Sequence[Model] = ()) -> AuraRange:
        """What was said around other centres, as before one of them fell, is only a prefill."""
        if said := self.state.auras.get(_key(kind, centres)):
            return said
        earlier = (self.state.auras[key].near for key in self._overlapping(kind, centres))
        near = next(earlier, [each.id for each in likely])
        return AuraRange(centres[0].id, list(near), also_around=[each.id for each in centres[1:]])

    def _keep(self, kind: str, centres: Sequence[Model], said: AuraRange) -> None:
        for key in self._overlapping(kind, centres):
            old = self.state.auras[key]
            if any(self.state.models[each].fate for each in (old.around, *old.also_around)):
                del self.state.auras[key]
        self.state.auras[_key(kind, centres)] = said

    def _overlapping(self, kind: str, centres: Sequence[Model]) -> list[str]:
        ids = {each.id for each in centres}
        return [
            key
            for key, said in self.state.auras.items()
            if key.startswith(f"{kind} of ") and ids & {said.around, *said.also_around}
        ]


def _key(kind: str, centres: Sequence[Model]) -> str:
    return f"{kind} of {' '.join(str(each.id) for each in centres)}"


def _ask_who_touches(table: Table, troopers: Sequence[Model], likely: Sequence[int]) -> list[int]:
    unit = troopers[0].unit
    field = Several(
        key="contact",
        label="In base contact",
        options=tuple(Option(id=each.name, label=each.name) for each in troopers),
        default=tuple(each.name for each in troopers if each.id in likely),
    )
    question = Question(
        side=table.prefill.orderer or unit.side,
        title=f"Which of {unit.name} are in base contact with another of them?",
        fields=(field,),
        submit="Go on",
        decision=Decision.BASE_CONTACT,
    )
    with table.prefill.without_hints():
        chosen = table.ask(question).several(field.key)
    table.say(f"In base contact with their unit: {field.show(chosen)}.")
    return [each.id for each in troopers if each.name in chosen]
