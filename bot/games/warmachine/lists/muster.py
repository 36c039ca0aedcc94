"""Build an army from a list, and say what the list leaves open."""

from collections.abc import Iterator
from dataclasses import replace

from bot.corrections import reported
from bot.engine.reports.reports import Muster, MusteredUnit
from bot.games.warmachine.army import Army, ArmyUnit, Card, Troopers
from bot.games.warmachine.lists.building import troopers_of
from bot.games.warmachine.lists.checking import may_serve
from bot.games.warmachine.lists.corrections import corrected_army
from bot.games.warmachine.lists.differences import differences_in, in_chosen_versions
from bot.games.warmachine.lists.layout import Placed, lay_out
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.schema.words.core import CardStat
from bot.rosters.faults import wrong_total
from bot.rosters.model import RosterError, check_limit, unit_name
from bot.rosters.warmachine.cards import MAX_MODELS_IN_UNIT
from bot.rosters.warmachine.kinds import Kind
from bot.rosters.warmachine.model import WarmachineRoster
from bot.wording import listed

_REMEMBERED = "Remembered from your earlier games (/army add corrects it, /army forget drops it):"


def muster(roster: WarmachineRoster, rules: Rulebook) -> Muster:
    placed = lay_out(roster)
    heads = [each for each in placed if each.heads_a_unit]
    if not heads:
        raise RosterError("This list has no models. Add some, and send it again.")
    units, attachments = [], []
    for head in heads:
        attached = [each for each in placed if each.is_attached and each.parent is head]
        unit = _unit(head, attached, heads.index(head.parent) if head.parent else None, rules)
        check_limit(unit.name, unit.size, "models", MAX_MODELS_IN_UNIT)
        units.append(unit)
        attachments.append(tuple(each.entry.name for each in attached))
    as_listed = Army(units=tuple(units), command_cards=roster.command_cards)
    army, applied = corrected_army(as_listed, roster.corrections, rules)
    differences = list(differences_in(roster, rules))
    army, chosen = in_chosen_versions(army, roster, differences), roster.versions_chosen
    unsettled = [each for each in differences if not each.is_settled_by(chosen.get(each.name))]
    shown = (
        MusteredUnit(unit.name, unit.size, unit.points, names)
        for unit, names in zip(army.units, attachments, strict=True)
    )
    return Muster(
        army=army.model_dump_json(),
        units=tuple(shown),
        unknown_rules=tuple(sorted(set(_unknown_rules(army, rules)))),
        rule_count=len({*_rule_names(army), *_unknown_rules(army, rules)}),
        warnings=(
            *_supplied(roster),
            *reported(applied, roster.corrections),
            *(
                f"{e.title} is played as you chose: {chosen[e.name]}."
                for e in differences
                if e not in unsettled
            ),
            *_notes(roster, placed),
            *_of_other_factions(roster, rules),
            *roster.warnings,
        ),
        lacking=tuple(dict.fromkeys(_lacking(placed))),
        takes_stat_lines=any(
            _lacks_stats(each.card) for unit in army.units for each in unit.troopers
        ),
        questions=tuple(each.question for each in unsettled),
    )


def _unit(
    head: Placed, attached: list[Placed], controller: int | None, rules: Rulebook
) -> ArmyUnit:
    troopers: list[Troopers] = []
    replaced = 0
    for own in troopers_of(head, rules):
        _add(troopers, own)
    for attachment in attached:
        for added in troopers_of(attachment, rules):
            if attachment.kind is Kind.WEAPON_ATTACHMENT:
                replaced += added.count
                if not head.is_assumed:
                    troopers[0] = _fewer(troopers[0], added.count)
            _add(troopers, added)
    return ArmyUnit(
        name=unit_name(head.entry.name),
        points=sum(each.entry.cost for each in (head, *attached)),
        troopers=tuple(each for each in troopers if each.count),
        is_leader=head.is_leader,
        controller=controller,
        is_assumed=head.is_assumed,
        grunts_replaced=replaced,
    )


def _fewer(grunts: Troopers, replaced: int) -> Troopers:
    if replaced > grunts.count:
        raise RosterError(
            f"{grunts.card.name} has too few grunts for its weapon attachments to replace. "
            "Give its size before they do."
        )
    return Troopers(card=grunts.card, count=grunts.count - replaced)


def _add(troopers: list[Troopers], added: Troopers) -> None:
    """Copies of a model share a row, so that each gets a letter of its own."""
    for index, each in enumerate(troopers):
        if each.card.name == added.card.name:
            if each.card == added.card:
                troopers[index] = Troopers(card=each.card, count=each.count + added.count)
                return
            renamed = replace(added.card, name=f"{each.card.name} {len(troopers)}")
            added = Troopers(card=renamed, count=added.count)
    troopers.append(added)


def _lacks_stats(card: Card) -> bool:
    lacks_supply = card.type.is_caster and CardStat.ARC not in card.stats
    return lacks_supply or card.lacks_boxes or CardStat.DEF not in card.stats


def _rule_names(army: Army) -> Iterator[str]:
    for card in (each.card for unit in army.units for each in unit.troopers):
        yield from (ref.name for ref in card.rules_with(card.weapons))
        yield from filter(None, (*card.spells, card.animus, card.feat))
    yield from army.command_cards


def _unknown_rules(army: Army, rules: Rulebook) -> Iterator[str]:
    known = rules.with_none_off
    for card in (each.card for unit in army.units for each in unit.troopers):
        yield from (ref.name for ref in rules.left_to_players(card, card.weapons))
        yield from card.unknown_options
        spells = (
            each for each in (*card.spells, card.animus) if each and not known.is_action(each)
        )
        yield from (each for each in spells if not known.spell(each))
        yield from (each for each in [card.feat] if each and not known.feat(each))
    yield from (each for each in army.command_cards if not known.card(each))


def _supplied(roster: WarmachineRoster) -> Iterator[str]:
    """Each heading and its lines are one note, so that a long army's are not cut short."""
    typed = (each.typed.lines() for each in roster.entries if each.is_corrected and each.typed)
    remembered = (f"{each.name}: {each.remembered}" for each in roster.entries if each.remembered)
    lists = {
        "As you corrected them:": ["; ".join(lines) for lines in typed],
        _REMEMBERED: list(remembered),
    }
    for heading, lines in lists.items():
        if lines:
            yield "\n• ".join([heading, *dict.fromkeys(lines)])


def _notes(roster: WarmachineRoster, placed: list[Placed]) -> Iterator[str]:
    yield from wrong_total(roster.points, roster.cost)
    leader = next((each for each in placed if each.is_leader), None)
    if leader is None:
        yield "It has no Leader, so it can't lose by assassination."
    elif leader.is_assumed:
        yield f"I take {leader.entry.name} to be the Leader."
    for each in placed:
        if each.is_assumed and each.parent and not each.parent.is_leader:
            bond = "attached to" if each.is_attached else "controlled by"
            yield f"I take {each.entry.name} to be {bond} {each.parent.entry.name}."
        elif each.kind.is_attachment and not each.parent:
            yield f"{each.entry.name} has no unit to join, so it acts alone."
    if terrain := dict.fromkeys(each.entry.name for each in placed if each.kind.is_terrain):
        yield f"I don't track terrain and markers, so play these by hand: {listed(terrain)}."
    if any(each.is_assumed and not each.parent for each in placed):
        yield (
            "Unit sizes and casters' types are asked for as the game starts. To correct a "
            "card's type, use /army add, as in “Watchtower | Structure”."
        )


def _of_other_factions(roster: WarmachineRoster, rules: Rulebook) -> Iterator[str]:
    """A library that lacks the list's own faction's card of a name gives another's."""
    factions = {entry.name: entry.card.faction for entry in roster.entries if entry.is_in_library}
    for name, faction in factions.items():
        if not may_serve(faction, roster.faction, rules.settings):
            yield f"The library's {name} is of {faction}, so check that it is your card."


def _lacking(placed: list[Placed]) -> Iterator[str]:
    entries = [each.entry for each in placed]
    if cardless := dict.fromkeys(unit_name(entry.name) for entry in entries if not entry.has_card):
        yield f"No card for {listed(cardless)}."
    for entry in entries:
        if entry.near_name:
            yield f"{entry.name} was not taken for the library's {entry.near_name}."
        if entry.has_card and (unknown := entry.unknown_choices):
            yield f"{entry.name}: its card lacks {listed(map(str, unknown))}."
