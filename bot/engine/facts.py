"""Ask only what matters.

A plan is a pure function that reads table facts as it needs them. `survey` tries it with every
value of each fact that it reads, and keeps only the facts, and the values, that change the plan.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby, product
from math import prod
from typing import Generic, TypeVar

from bot.engine.questions import Answer, Choice, Option
from bot.wording import listed

MAX_CASES = 300

T = TypeVar("T")


class Facts:
    """Values of table facts, by key. One that was not given has its default."""

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self._values = values or {}

    def read(self, fact: Choice) -> Option:
        chosen = self._values.get(fact.key, fact.default[0])
        for option in fact.options:
            if option.id == chosen:
                return option
        return fact.options[0]

    @classmethod
    def given_in(cls, answer: Answer) -> "Facts":
        return cls({key: value[0] for key, value in answer.values.items() if value})


class Remembered(Generic[T]):
    """A plan, or a part of one, that is worked out again only if a fact that it reads differs.

    It knows nothing of the battle, so it must be dropped before that changes.
    """

    def __init__(self, work: Callable[[Facts], T]) -> None:
        self._work = work
        # Both go by the answers so far, as those decide what the work reads next.
        self._read_next: dict[tuple[str, ...], Choice] = {}
        self._results: dict[tuple[str, ...], T] = {}

    def __call__(self, facts: Facts) -> T:
        answers: tuple[str, ...] = ()
        while fact := self._read_next.get(answers):
            answers += (facts.read(fact).id,)
        if answers in self._results:
            return self._results[answers]
        watched = _Watched(facts)
        result = self._work(watched)
        answers = ()
        for fact, option in watched.reads.values():
            self._read_next[answers] = fact
            answers += (option.id,)
        self._results[answers] = result
        return result


class _Watched(Facts):
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self.reads: dict[int, tuple[Choice, Option]] = {}

    def read(self, fact: Choice) -> Option:
        if id(fact) not in self.reads:
            self.reads[id(fact)] = fact, self._facts.read(fact)
        return self.reads[id(fact)][1]


class _Trial(Facts):
    def read(self, fact: Choice) -> Option:
        if fact.key not in self._values:
            raise _Unknown(fact)
        return super().read(fact)


class _Unknown(Exception):
    def __init__(self, fact: Choice) -> None:
        super().__init__(fact.key)
        self.fact = fact


_Outcomes = dict[tuple[str, ...], object]


def survey(plan: Callable[[Facts], object]) -> list[Choice]:
    """The facts worth asking. Plans are compared with `==`, which must ignore their wording."""
    plan = Remembered(plan)
    read: list[Choice] = []
    while prod(len(fact.options) for fact in read) <= MAX_CASES:
        try:
            outcomes = _outcomes(plan, read)
        except _Unknown as unknown:
            read.append(unknown.fact)
        else:
            narrowed = (_narrowed(fact, index, outcomes) for index, fact in enumerate(read))
            return [fact for fact in narrowed if len(fact.options) > 1]
    return _every_fact_read(plan, read)


def _every_fact_read(plan: Callable[[Facts], object], read: list[Choice]) -> list[Choice]:
    """With too many cases to try, ask whatever the plan reads as each fact varies by itself."""
    while True:
        defaults = {fact.key: fact.default[0] for fact in read}
        try:
            for fact in read:
                for option in fact.options:
                    plan(_Trial({**defaults, fact.key: option.id}))
        except _Unknown as unknown:
            read = [*read, unknown.fact]
        else:
            return [fact for fact in read if len(fact.options) > 1]


def distance_bands(ends: Sequence[int]) -> tuple[Option, ...]:
    """Options for the bands of distance that end at these inches."""
    starts = [0, *ends]
    return tuple(
        Option(id=str(end), label=_band_label(start, end, is_last=end == ends[-1]), up_to=end)
        for start, end in zip(starts, ends, strict=False)
    )


def _band_label(start: int, end: int, is_last: bool) -> str:
    if start == 0:
        return f'Within {end}"'
    return f'Over {start}"' if is_last else f'{start}–{end}"'


def _outcomes(plan: Callable[[Facts], object], read: list[Choice]) -> _Outcomes:
    keys = [fact.key for fact in read]
    cases = product(*([option.id for option in fact.options] for fact in read))
    return {case: plan(_Trial(dict(zip(keys, case, strict=True)))) for case in cases}


def _narrowed(fact: Choice, index: int, outcomes: _Outcomes) -> Choice:
    """The fact, with options that always give the same plan merged into one."""

    def effect_of(option: Option) -> list[object]:
        return [plan for case, plan in outcomes.items() if case[index] == option.id]

    if fact.options[0].up_to is not None:
        neighbours = [list(alike) for _, alike in groupby(fact.options, key=effect_of)]
        options = distance_bands([alike[-1].up_to or 0 for alike in neighbours])
    else:
        effects = [effect_of(option) for option in fact.options]
        groups: dict[int, list[Option]] = {}
        for option, effect in zip(fact.options, effects, strict=True):
            groups.setdefault(effects.index(effect), []).append(option)
        options = tuple(_merged(alike) for alike in groups.values())
    narrowed = fact.model_copy(update={"options": options})
    return narrowed.model_copy(update={"default": narrowed.holding(fact.default[0])})


def _merged(alike: list[Option]) -> Option:
    first, *others = alike
    # A label that only adds a detail to another, in brackets, isn't worth repeating.
    kept = [each.label for each in others if " (" not in each.label]
    labels = [first.label, *(label[0].lower() + label[1:] for label in kept)]
    words = [word for option in alike for word in (option.id, option.label, *option.words)]
    return Option(id=first.id, label=listed(labels, "or"), words=tuple(words))
