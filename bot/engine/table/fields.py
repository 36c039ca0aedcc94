"""The fields of a form, each with a text syntax and a list of its legal values."""

import re
from collections.abc import Iterator
from itertools import combinations
from math import inf, nextafter
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, InstanceOf, SkipValidation
from pydantic import Field as Tagged

from bot.engine.queries.distances import Span
from bot.engine.queries.types import Candidate, Query
from bot.engine.queries.with_words import WithWords
from bot.engine.table.dice import parse_faces
from bot.errors import RefereeError
from bot.wording import counted, folded, listed, quoted, starts_a_word

Value = tuple[str, ...]
"""A field's answer: the ids of the chosen options, a number, or die faces."""

Values = dict[str, Value]

_LONGEST_LINE = 300
_Meanings = tuple[tuple[str, frozenset[Candidate]], ...]


class FormPart(BaseModel):
    model_config = ConfigDict(frozen=True)


class Option(FormPart):
    id: str
    label: str
    words: tuple[str, ...] = ()
    """Other ways to type it."""
    up_to: int | None = None
    """For a band of distances, its far end in inches."""

    def is_called(self, text: str) -> bool:
        return folded(text) in map(folded, (self.id, self.label, *self.words))


class _Field(FormPart):
    key: str
    label: str
    default: Value = ()
    minor: bool = False
    """Not worth a card by itself, when the order has answered everything else."""
    topic: str | None = None
    """The standing answer that can settle it."""
    memory: str | None = None
    """Where its last answer is kept, to prefill it next time."""
    once: str | None = None
    """Where its answer is kept, so that it is never asked again. See `Table.ask_once`."""
    query: InstanceOf[Query] | None = Tagged(default=None, exclude=True)
    """What it asks about the tabletop. A field without one is a decision. See `query_fields`."""
    meanings: SkipValidation[_Meanings] = Tagged(default=(), exclude=True)

    def parse(self, text: str) -> Value:
        raise NotImplementedError

    def show(self, value: Value) -> str:
        return " ".join(value)

    def hinted(self, hint: str) -> Value | None:
        """The answer that a word in an order's `with` gives to this field, if any."""
        return None


class _WithOptions(_Field):
    options: tuple[Option, ...]

    def show(self, value: Value) -> str:
        return listed(option.label for option in self.options if option.id in value) or "None"

    def _named(self, text: str) -> Option | None:
        return next((option for option in self.options if option.is_called(text)), None)

    def _option(self, text: str) -> Option:
        """The option with this id, or else this name, or else these words in its label."""
        by_id = (option for option in self.options if option.id == text)
        if option := next(by_id, None) or self._named(text):
            return option
        in_label = [each for each in self.options if starts_a_word(text, each.label)]
        if len(in_label) == 1:
            return in_label[0]
        choices = listed((quoted(option.label) for option in self.options), "or")
        raise RefereeError(f"{quoted(text)} doesn't answer “{self.label}”. Choose {choices}.")


class Choice(_WithOptions):
    kind: Literal["choice"] = "choice"

    def parse(self, text: str) -> Value:
        if any(option.id == text for option in self.options):
            return (text,)
        return self.hinted(text) or (self._option(text).id,)

    def holding(self, option_id: str) -> Value | None:
        """The option that an earlier answer falls under, as options merge differently each time."""
        merged = (each for each in self.options if option_id in (each.id, *each.words))
        return next(((option.id,) for option in merged), None) or self.hinted(option_id)

    def hinted(self, hint: str) -> Value | None:
        if span := Span.parse(hint):
            return self.band_of(nextafter(span.least, inf) if span.most is None else span.most)
        option = self._named(hint)
        return (option.id,) if option else None

    def band_of(self, inches: float) -> Value | None:
        """None unless its options are bands of distance."""
        bands = [option for option in self.options if option.up_to is not None]
        band = next((each for each in bands if inches <= (each.up_to or 0)), None)
        return ((band or bands[-1]).id,) if bands else None

    def is_left_open_by(self, said: WithWords) -> bool:
        """Whether the distance that they give spans several bands, as `within 12` may."""
        ends = [option.up_to for option in self.options if option.up_to is not None]
        span = said.distance
        is_settled = (span.is_within(end) or span.is_over(end) for end in ends[:-1])
        return bool(said.distances) and not all(is_settled)

    def legal_values(self) -> Iterator[Value]:
        return ((option.id,) for option in self.options)


class Several(_WithOptions):
    kind: Literal["several"] = "several"
    most: int | None = None

    def parse(self, text: str) -> Value:
        chosen = self._ids_in(text)
        if self.most is not None and len(chosen) > self.most:
            raise RefereeError(f"Choose at most {self.most} for “{self.label}”.")
        return tuple(option.id for option in self.options if option.id in chosen)

    def legal_values(self) -> Iterator[Value]:
        ids = [option.id for option in self.options]
        for count in range(1 + (len(ids) if self.most is None else self.most)):
            yield from combinations(ids, count)

    def _ids_in(self, text: str) -> set[str]:
        """Ids come first, as they may be units' names, such as `All` or `Knights + Lord`."""
        ids = {option.id for option in self.options}
        if text not in ids and folded(text) in ("", "none", "all"):
            return ids if folded(text) == "all" else set()
        names: list[str] = []
        for part in map(str.strip, text.split(",")):
            names += [part] if self._is_name_with_plus(part) else part.split("+")
        return {self._option(name.strip()).id for name in names}

    def _is_name_with_plus(self, text: str) -> bool:
        return any("+" in each.id + each.label and each.is_called(text) for each in self.options)


class Number(_Field):
    kind: Literal["number"] = "number"
    low: int = 0
    high: int
    each: str = "{}"
    """How to word one value, so that it makes sense alone on a button."""
    zero: str = ""
    """How to word 0, if not like the others."""

    @property
    def options(self) -> tuple[Option, ...]:
        numbers = range(self.low, self.high + 1)
        return tuple(Option(id=str(number), label=self._worded(number)) for number in numbers)

    def legal_values(self) -> Iterator[Value]:
        return ((str(number),) for number in range(self.low, self.high + 1))

    def nearest_to(self, number: int) -> Value:
        return (str(max(self.low, min(self.high, number))),)

    def _worded(self, number: int) -> str:
        return self.zero if self.zero and not number else self.each.replace("{}", str(number))

    def parse(self, text: str) -> Value:
        if re.fullmatch(r"[-+]?[0-9]{1,6}", text.strip()) and self.low <= int(text) <= self.high:
            return (str(int(text)),)
        for option in self.options:
            if option.label.casefold() == text.strip().casefold():
                return (option.id,)
        raise RefereeError(f"“{self.label}” needs a number from {self.low} to {self.high}.")


class Faces(_Field):
    """Real dice. The empty answer leaves this roll to the bot."""

    kind: Literal["faces"] = "faces"
    count: int

    def parse(self, text: str) -> Value:
        if folded(text) in ("", "roll"):
            return ()
        faces = parse_faces(text)
        if len(faces) != self.count:
            needed = counted(self.count, "die", "dice")
            raise RefereeError(f"This roll needs {needed}, but you gave {len(faces)}. Try again.")
        return tuple(map(str, faces))

    def legal_values(self) -> Iterator[Value]:
        """A player's real dice are no decision, so this lists only the bot's roll."""
        yield ()


class Text(_Field):
    """A typed line that may take the place of a form's other fields. The game reads it."""

    kind: Literal["text"] = "text"

    def parse(self, text: str) -> Value:
        if len(text) > _LONGEST_LINE:
            raise RefereeError(f"A line has at most {_LONGEST_LINE} characters. Shorten it.")
        return tuple(text.split())

    def legal_values(self) -> Iterator[Value]:
        """The form's other fields can say all that is needed."""
        yield ()


Field = Annotated[Choice | Several | Number | Faces | Text, Tagged(discriminator="kind")]


def yes_or_no(key: str, label: str, yes: str, no: str, default: bool) -> Choice:
    options = (Option(id="yes", label=yes), Option(id="no", label=no))
    return Choice(key=key, label=label, options=options, default=("yes" if default else "no",))
