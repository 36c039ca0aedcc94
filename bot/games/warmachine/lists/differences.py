"""Where the library's text of a rule has other numbers than the pack, and which are played."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from bot.engine.names import Named, pick
from bot.engine.reports.reports import ListQuestion
from bot.engine.rules.effects import RuleRef
from bot.engine.rules.rulebook import Defined
from bot.errors import RefereeError
from bot.games.warmachine.army import Army, Card
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.rules.versions import BY_HAND, SPELL_LABELS, printed_numbers, version_name
from bot.games.warmachine.schema.clauses import Rule
from bot.games.warmachine.schema.magic import Power, Spell
from bot.rosters.faults import checking
from bot.rosters.warmachine.changing import changed
from bot.rosters.warmachine.model import WarmachineRoster
from bot.rosters.warmachine.text_numbers import TextNumbers, plain_numbers
from bot.wording import listed

_PACK = "pack"
_MOST_READINGS = 3


@dataclass(frozen=True)
class Difference:
    name: str
    """As the cards have it."""
    title: str
    in_pack: str
    versions: tuple[str, ...]
    """The ways to read the library's numbers into the pack's rule, such as `3 for 2`."""
    in_library: str

    @property
    def question(self) -> ListQuestion:
        text = (
            f"{self.title}: the library's text has {self.in_library} where the pack has "
            f"{self.in_pack}. Until you choose, the pack's is played."
        )
        answers = (
            *((f"As the library has it: {each}", each) for each in self.versions),
            (f"As the pack has it: {self.in_pack}", _PACK),
            ("Leave it to the players", BY_HAND),
        )
        return ListQuestion(text, self.name, answers, must_be_answered=False)

    def is_settled_by(self, chosen: str | None) -> bool:
        """A choice lapses if the library or the pack has changed again."""
        return chosen in (*self.versions, _PACK, BY_HAND)


def differences_in(roster: WarmachineRoster, rules: Rulebook) -> Iterator[Difference]:
    for name, numbers in roster.text_numbers.items():
        # Only a spell's text has a COST, which tells it from an ability of the same name.
        rule = None if "COST" in numbers.labelled else rules.rule(RuleRef.parse(name).name)
        known = rule or rules.spell(name) or rules.feat(name)
        if known and (found := _difference(name, known, numbers)):
            yield found


def _difference(name: str, known: Defined[Rule | Power], text: TextNumbers) -> Difference | None:
    body = known.body
    stats = (
        {label: getattr(body, key) for label, key in SPELL_LABELS.items()}
        if isinstance(body, Spell)
        else {}
    )
    changed = {
        label: text.labelled[label]
        for label, number in stats.items()
        if number and text.labelled.get(label, number) != number
    }
    played = printed_numbers(body)
    # A text says 1 in many ways, as with “a” or “an additional”.
    missing = [each for each in played if each not in (*text.own, *text.in_asides, "1")]
    explained = {
        *played,
        *plain_numbers(known.summary),
        *map(str, [*stats.values(), *changed.values()]),
    }
    spare = [each for each in text.own if each not in explained]
    if "1" in played and "1" not in text.own and not missing:
        missing = ["1"]
    missing, spare = (missing, spare) if missing and spare else ([], [])
    if not (changed or missing):
        return None
    labelled = [f"{label} {number}" for label, number in changed.items()]
    swaps = [[f"{new} for {missing[0]}"] for new in spare[:_MOST_READINGS] if len(missing) == 1]
    return Difference(
        name,
        known.name,
        listed([*(f"{label} {stats[label]}" for label in changed), *missing]),
        tuple("; ".join([*labelled, *each]) for each in (swaps if missing else [[]])),
        listed([*labelled, *spare]),
    )


def with_version_chosen(roster: WarmachineRoster, answer: str) -> WarmachineRoster:
    name, equals, version = map(str.strip, answer.partition("="))
    if not (equals and version):
        raise RefereeError("Answer a question about a rule like this: Dark Shroud = pack")
    name = pick(name, list(map(Named, roster.text_numbers))).name
    with checking("This answer"):
        chosen = {
            each: text
            for each, text in roster.versions_chosen.items()
            if each in roster.text_numbers
        }
        return changed(roster, versions_chosen=chosen | {name: version})


def in_chosen_versions(
    army: Army, roster: WarmachineRoster, differences: Iterable[Difference]
) -> Army:
    """The army with the names of the versions that its player has chosen."""
    chosen = {
        RuleRef.parse(each.name).name: version
        for each in differences
        if each.is_settled_by(version := roster.versions_chosen.get(each.name, ""))
        and version != _PACK
    }
    if not chosen:
        return army
    units = (
        replace(
            unit, troopers=tuple(replace(e, card=_renamed(e.card, chosen)) for e in unit.troopers)
        )
        for unit in army.units
    )
    return army.model_copy(update={"units": tuple(units)})


def _renamed(card: Card, chosen: Mapping[str, str]) -> Card:
    def name(text: str) -> str:
        return version_name(text, chosen[text]) if text in chosen else text

    def rule(ref: RuleRef) -> RuleRef:
        return replace(ref, name=name(ref.name))

    return replace(
        card,
        rules=tuple(map(rule, card.rules)),
        head_rules=tuple(map(rule, card.head_rules)),
        arm_rules=tuple((arm, rule(ref)) for arm, ref in card.arm_rules),
        weapons=tuple(replace(each, rules=tuple(map(rule, each.rules))) for each in card.weapons),
        spells=tuple(map(name, card.spells)),
        animus=name(card.animus),
        feat=name(card.feat),
    )
