"""What the referee asks a player: a form of one or more fields, and its answer."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import product

from pydantic import Field as Tagged
from pydantic import InstanceOf

from bot.engine.sides import Side
from bot.engine.table.fields import (
    Field,
    FormPart,
    Number,
    Several,
    Text,
    Value,
    Values,
)
from bot.errors import RefereeError


class Allocation(FormPart):
    """A total shared among some number fields. What they leave goes to `rest`."""

    keys: tuple[str, ...]
    total: int
    rest: str
    rest_at_most: int

    def left_over(self, values: Values) -> int:
        return self.total - sum(int(values[key][0]) for key in self.keys)

    def given(self, known: Values) -> "Allocation | None":
        """With the known shares taken out. None if no other is left."""
        keys = tuple(key for key in self.keys if key not in known)
        total = self.total - sum(int(known[key][0]) for key in self.keys if key in known)
        return self.model_copy(update={"keys": keys, "total": total}) if keys else None

    def can_be_met(self, values: Values, unanswered: Sequence[Field]) -> bool:
        """Whether the fields that are still open can bring these values to the total."""
        left = self.total - sum(int(values[key][0]) for key in self.keys if key in values)
        to_come = [
            each for each in unanswered if isinstance(each, Number) and each.key in self.keys
        ]
        least, most = sum(each.low for each in to_come), sum(each.high for each in to_come)
        return least <= left <= most + self.rest_at_most

    def check(self, values: Values) -> None:
        left = self.left_over(values)
        if left < 0:
            raise RefereeError(f"That is {-left} too many: only {self.total} must be chosen.")
        if left > self.rest_at_most:
            raise RefereeError(f"Choose {left - self.rest_at_most} more, to make {self.total}.")


class Sender(FormPart):
    """A choice whose buttons send the form, in place of the one button that would."""

    key: str
    varies_with: tuple[str, ...] = ()
    """The keys of the choices that its buttons' labels follow, as odds follow cover."""
    labels: dict[str, tuple[str, ...]] = Tagged(default_factory=dict)
    """By the answers to those choices, with spaces between."""

    def labels_for(self, values: Values) -> tuple[str, ...] | None:
        return self.labels.get(" ".join(values[key][0] for key in self.varies_with))

    def given(self, known: Values, fields: Sequence[Field]) -> "Sender":
        """With the known choices settled. `fields` are those that are left."""
        left = [each for each in fields if each.key in self.varies_with]
        labels = {}
        for case in product(*(each.legal_values() for each in left)):
            values = {each.key: value for each, value in zip(left, case, strict=True)}
            if found := self.labels_for(known | values):
                labels[" ".join(value[0] for value in case)] = found
        return Sender(key=self.key, varies_with=tuple(each.key for each in left), labels=labels)


class Question(FormPart):
    side: Side
    title: str
    fields: tuple[Field, ...]
    decision: InstanceOf[StrEnum] | None = Tagged(default=None, exclude=True)
    """Which of the game's decisions it is. A form that has only queries needs none."""
    detail: tuple[str, ...] = ()
    submit: str | None = None
    """The label of the button that sends the form. Without one, choosing is answering."""
    allocation: Allocation | None = None
    sender: Sender | None = None
    decides_score: bool = False
    """Whether the score rests on the answer, which the other side has not checked."""

    def is_sent_by(self, field: Field) -> bool:
        return isinstance(field, Text) or (self.sender is not None and self.sender.key == field.key)

    def defaults(self) -> Values:
        return {field.key: field.default for field in self.fields}

    def legal_values(self, field: Field, chosen: Values) -> Iterator[Value]:
        """The field's values that still leave a legal answer, after those already chosen."""
        rest = [each for each in self.fields if each.key not in (*chosen, field.key)]
        for value in field.legal_values():
            if not self.allocation or self.allocation.can_be_met(chosen | {field.key: value}, rest):
                yield value

    def legal_answers(self, chosen: Values | None = None) -> Iterator[Values]:
        """Made one at a time, as a large form has millions."""
        chosen = chosen or {}
        field = next((each for each in self.fields if each.key not in chosen), None)
        if field is None:
            yield chosen
            return
        for value in self.legal_values(field, chosen):
            yield from self.legal_answers(chosen | {field.key: value})

    def without(self, known: Values) -> "Question":
        """The form that is left once these fields are settled."""
        if not known:
            return self
        fields = tuple(each for each in self.fields if each.key not in known)
        sender = self.sender and self.sender.given(known, fields)
        allocation = self.allocation and self.allocation.given(known)
        update = {"fields": fields, "sender": sender, "allocation": allocation}
        return self.model_copy(update=update)

    def check(self, values: Values) -> None:
        """Raise RefereeError unless these values answer the whole form."""
        for field in self.fields:
            separator = "," if isinstance(field, Several) else " "
            field.parse(separator.join(values[field.key]))
        if self.allocation:
            self.allocation.check(values)


class Answer(FormPart):
    values: Values

    def choice(self, key: str, unasked: str = "") -> str:
        return self.values[key][0] if key in self.values else unasked

    def choices(self) -> dict[str, str]:
        return {key: value[0] for key, value in self.values.items() if value}

    def several(self, key: str) -> Value:
        return self.values.get(key, ())

    def number(self, key: str, unasked: int = 0) -> int:
        return int(self.values[key][0]) if key in self.values else unasked
