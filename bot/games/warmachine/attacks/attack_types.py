"""A weapon's attack types, of which its player picks one for all of an order's attacks."""

from collections.abc import Iterable

from bot.engine.rules.effects import RuleRef
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Answer, Question
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackTrait


def field_for(battle: Battle, attack: Attack) -> Choice | None:
    """None if there is nothing to pick."""
    types, name = _optional(battle, attack), attack.weapon.name
    if not types:
        return None
    options = tuple(Option(id=str(each), label=str(each)) for each in types)
    return Choice(
        key=_key(attack),
        label=f"{name}: attack type",
        options=options,
        default=(options[0].id,),
        memory=_key(attack),
    )


def note_choices(battle: Battle, fields: Iterable[Choice], answer: Answer) -> None:
    battle.choices |= {each.key: answer.choice(each.key) for each in fields}


def with_attack_type(table: Table, battle: Battle, attack: Attack) -> Attack:
    """Its player is asked, unless the attack's card has done that."""
    field = field_for(battle, attack)
    if field is None:
        return attack
    if field.key not in battle.choices:
        side, title = attack.attacker.side, f"{attack.label}: which attack type?"
        question = Question(side=side, title=title, fields=(field,), decision=Decision.ATTACK)
        note_choices(battle, [field], table.ask(question))
    chosen, optional = battle.choices[field.key], _optional(battle, attack)
    table.remind(f"{attack.weapon.name}: {chosen}.")
    kept = (e for e in attack.weapon.attack_types if e not in optional or str(e) == chosen)
    return attack._replace(weapon=attack.weapon.with_attack_types(kept))


def _optional(battle: Battle, attack: Attack) -> list[RuleRef]:
    def is_optional(ref: RuleRef) -> bool:
        rule = battle.rules.rule(ref.name)
        return not (rule and rule.body.never_an_attack_type)

    if not attack.weapon.attack_types:
        return []
    view = ModelView(battle, attack.attacker, PLAIN_SIGHT.of_attacker(attack))
    may_pick = view.trait(AttackTrait.PICKS_ATTACK_TYPE)
    return list(filter(is_optional, attack.weapon.attack_types)) if may_pick else []


def _key(attack: Attack) -> str:
    return f"type {attack.attacker.unit.id} {attack.weapon.name}"
