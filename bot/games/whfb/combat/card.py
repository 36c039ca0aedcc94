"""The one card of a round: the proposed rows, which players correct, and what is kept of that."""

from bot.engine.questions import Answer, Choice, Field, Number, Option, Question
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.whfb.combat.challenges import key_of, offer_field
from bot.games.whfb.combat.lineup import able_to_reach
from bot.games.whfb.combat.melee import Melee, Row, mark_of, troopers_in
from bot.games.whfb.combat.plan import plan_attacks
from bot.games.whfb.combat.state import Aim, Facing, Frontage, Post
from bot.games.whfb.combat.strikers import Fighters, supporting_ranks
from bot.games.whfb.formation import files_of, rank_sizes, victims_in
from bot.games.whfb.units import Body, Victim

ROWS_TOPIC = "rows"
AS_BEFORE = ("as before", "as proposed")
_OUT = "out"


def confirm_rows(table: Table, melee: Melee, side: Side, title: str) -> dict[Side, str]:
    """Write the corrections on the contacts. Returns any answer about a challenge."""
    charges = [row for row in melee.rows if row.contact.attacker == row.unit.id]
    leaders = [each for unit in melee.units for each in melee.leaders_of(unit)]
    offer = offer_field(melee, side, AS_BEFORE)
    facings = {row: _facing_field(row, is_alone=len(charges) == 1) for row in charges}
    touching = {row: _touching_field(melee, row) for row in melee.rows}
    posts = {each: _post_field(melee, each) for each in leaders}
    aims = {
        (row, victim): _aim_field(melee, row, victim)
        for row in melee.rows
        for victim in victims_in(melee.battle, row.enemy)[1:]
    }
    fields: list[Field | None] = [offer]
    for row in charges:
        fields += [facings[row], touching[row], touching[melee.opposite(row)]]
    fields += [*posts.values(), *aims.values()]
    asked = tuple(each for each in fields if each)
    answer = table.ask(Question(side=side, title=title, fields=asked, submit="Fight"))

    for row, facing in facings.items():
        if _is_changed(facing, answer):
            row.contact.facing = Facing(answer.choice(facing.key).split()[0])
            row.contact.frontages = ()
    for row, number in touching.items():
        if number and _is_changed(number, answer):
            _keep_touching(row, answer.number(number.key))
    for leader, post in posts.items():
        if post and _is_changed(post, answer):
            _keep_post(melee, leader, answer.choice(post.key))
    for (row, victim), aim in aims.items():
        if aim and _is_changed(aim, answer):
            _keep_aim(row, victim, answer.number(aim.key))
    return {side: answer.choice(offer.key)} if offer else {}


def _is_changed(field: Field, answer: Answer) -> bool:
    return answer.values[field.key] != field.default


def _facing_field(row: Row, *, is_alone: bool) -> Choice:
    """The rest of a row is minor, so that `with` or a standing answer for this settles it all."""
    pair = f"{row.unit.id}-{row.enemy.id}"
    options = tuple(
        Option(
            id=f"{facing} {pair}",
            label=facing.capitalize()
            if is_alone
            else f"{row.unit.name} against the {facing} of {row.enemy.name}",
            words=AS_BEFORE if facing is row.contact.facing else (),
        )
        for facing in Facing
    )
    return Choice(
        key=f"facing {pair}",
        label=f"Side of {row.enemy.name} facing {row.unit.name}",
        options=options,
        default=(f"{row.contact.facing} {pair}",),
        topic=ROWS_TOPIC,
    )


def _touching_field(melee: Melee, row: Row) -> Number | None:
    battle, unit = melee.battle, row.unit
    has_one_enemy = len(melee.rows_of(unit)) == 1
    low = int(has_one_enemy)
    high = max(files_of(battle, unit), len(rank_sizes(battle, unit)))
    if low == high:
        return None
    label = f"{unit.name} " + ("in contact" if has_one_enemy else f"fighting {row.enemy.name}")
    return Number(
        key=f"touching {unit.id}-{row.enemy.id}",
        label=label,
        low=low,
        high=high,
        default=(str(max(low, min(high, row.touching))),),
        each=f"{label}: {{}}",
        minor=True,
    )


def _targets_for(melee: Melee, leader: Victim) -> list[Victim]:
    rows = melee.rows_of(melee.host_of(leader))
    return [each for row in rows for each in victims_in(melee.battle, row.enemy)]


def _post_field(melee: Melee, leader: Victim) -> Choice | None:
    """A champion who faces only one unit and its champion needs no field."""
    targets, now = _targets_for(melee, leader), melee.posts.get(leader)
    if rival := melee.rival_of(leader):
        targets = [each for each in targets if each.unit is rival.unit and melee.rival_of(each)]
    else:
        targets = [each for each in targets if not melee.rival_of(each)]
    others = [each for each in targets if each.body is not Body.CHAMPION]
    if len(others) < 2 and (rival or (leader.body is Body.CHAMPION and now)):
        return None
    options = [
        Option(id=key_of(each), label=f"{leader.name} strikes {each.name}") for each in targets
    ]
    if not rival:
        options.append(Option(id=_OUT, label=f"{leader.name} is not in contact"))
    if len(options) < 2:
        return None
    default = key_of(now if now in targets else targets[0]) if now else _OUT
    return Choice(
        key=f"strikes {key_of(leader)}",
        label=leader.name,
        options=tuple(options),
        default=(default,),
        minor=True,
    )


def _aim_field(melee: Melee, row: Row, victim: Victim) -> Number | None:
    """Only the models that could touch the victim, and those behind them, may single it out."""
    troops = Victim(row.unit)
    if not troopers_in(row.unit) or melee.rival_of(victim) not in (None, troops):
        return None
    files = min(able_to_reach(melee.battle, row, victim), files_of(melee.battle, row.unit))
    depth = sum(rank.amount for rank in supporting_ranks(melee, row))
    fighters = Fighters(
        row, troops, files, max(0, min(files * depth, troopers_in(row.unit) - files))
    )
    lenses = (melee.lens(row, troops, part, victim) for part in fighters.parts)
    most = sum(plan_attacks(fighters, lens).most for lens in lenses)
    if not most:
        return None
    label = f"Attacks by {row.unit.name} on {victim.name}"
    return Number(
        key=f"attacks {row.unit.id} {key_of(victim)}",
        label=label,
        high=most,
        default=(str(min(most, row.aims.get(victim, 0))),),
        each=f"{label}: {{}}",
        minor=True,
    )


def _keep_touching(row: Row, touching: int) -> None:
    others = (each for each in row.contact.frontages if each.unit != row.unit.id)
    kept = Frontage(unit=row.unit.id, touching=touching, files=row.unit.state.files)
    row.contact.frontages = (*others, kept)


def _keep_post(melee: Melee, leader: Victim, chosen: str) -> None:
    target = next((each for each in _targets_for(melee, leader) if key_of(each) == chosen), None)
    kept = Post(leader=mark_of(leader), target=mark_of(target) if target else None)
    for row in melee.rows_of(melee.host_of(leader)):
        others = [each for each in row.contact.posts if each.leader != kept.leader]
        belongs_here = target is None or melee.host_of(target) is row.enemy
        row.contact.posts = (*others, kept) if belongs_here else tuple(others)


def _keep_aim(row: Row, victim: Victim, attacks: int) -> None:
    kept = Aim(by=row.unit.id, at=mark_of(victim), attacks=attacks)
    others = [each for each in row.contact.aims if (each.by, each.at) != (kept.by, kept.at)]
    row.contact.aims = (*others, kept) if attacks else tuple(others)
