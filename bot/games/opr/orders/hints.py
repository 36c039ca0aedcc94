"""The words that an order's `with` understands."""

from collections.abc import Iterable

from bot.engine.names import Named
from bot.engine.orders import Cast, Charge, Move, Next, PlayOrder
from bot.engine.questions import distance_in
from bot.games.opr.attacks.card import ALL, SAVE_LIMITED, SOME, USE_LIMITED
from bot.games.opr.attacks.defence import NO_COVER
from bot.games.opr.battle import Battle
from bot.games.opr.melee import DECLINE, STRIKE_BACK_TOPIC
from bot.games.opr.rulebook import Defined
from bot.games.opr.schema.clauses import Action, Basic
from bot.games.opr.terrain import DANGEROUS, DIFFICULT
from bot.wording import folded

CASTERS_UNSEEN = "other casters unseen"
_CASTERS_OVER = "other casters over {}"


def known_hints(battle: Battle, order: PlayOrder) -> list[Named]:
    if isinstance(order, Next):
        return []
    if isinstance(order, Cast):
        far = [Named(_CASTERS_OVER.format(inches)) for inches in _caster_distances(battle)]
        return [*far, Named(CASTERS_UNSEEN)]
    terrain = [Named(DIFFICULT, "terrain"), Named(DANGEROUS, "terrain")]
    if isinstance(order, Move):
        return terrain
    is_charge = isinstance(order, Charge)
    actions = charge_actions(battle) if is_charge else shooting_actions(battle)
    covers = [
        Named(cover.body.words[0], cover.name, aliases=(cover.name, *cover.body.words))
        if cover.body.words
        else Named(cover.name)
        for cover in battle.rules.covers
    ]
    distances = [
        Named(f"{word} {inches}")
        for inches in sorted(battle.rules.distances)
        for word in ("within", "over")
    ]
    replies = [Named(STRIKE_BACK_TOPIC), Named(DECLINE.words[0])] if is_charge else []
    return [
        Named(ALL, "every model is in range"),
        Named(SOME, "only some models are in range"),
        *covers,
        Named(NO_COVER.label.lower(), aliases=NO_COVER.words),
        *distances,
        *(Named(action.name.lower()) for action in actions),
        *terrain,
        *replies,
        Named(USE_LIMITED),
        Named(SAVE_LIMITED),
        Named("hero", "single it out"),
        Named("whole unit", "single nobody out"),
    ]


def shooting_actions(battle: Battle) -> list[Defined[Action]]:
    """The longest move comes first, as the likeliest."""
    actions = (each for each in battle.rules.actions.values() if each.body.shoot)
    standing_off = [each for each in actions if each.body.counts_as is not Basic.CHARGE]
    return sorted(standing_off, key=lambda action: -action.body.move)


def charge_actions(battle: Battle) -> list[Defined[Action]]:
    """The plainest comes first."""
    charges = [
        each for each in battle.rules.actions.values() if each.body.counts_as is Basic.CHARGE
    ]
    return sorted(charges, key=lambda action: (action.body.shoot, len(action.body.does)))


def hinted_action(order: PlayOrder, actions: Iterable[Defined[Action]]) -> Defined[Action] | None:
    return next((action for action in actions if has_hint(order, action.name)), None)


def has_hint(order: PlayOrder, word: str) -> bool:
    return folded(word) in map(folded, order.hints)


def hinted_distance(order: PlayOrder) -> float | None:
    """The least that the distance can be. `within 12` says nothing of that."""
    stated = (hint for hint in order.hints if not hint.lower().startswith("within"))
    return next((inches for hint in stated if (inches := distance_in(hint)) is not None), None)


def others_are_out_of_reach(battle: Battle, order: PlayOrder) -> bool:
    """Whether the order says that no other unit's caster can help or hinder."""
    settings = battle.settings
    enough = (inches for inches in _caster_distances(battle) if inches >= settings.help_range)
    is_far = any(has_hint(order, _CASTERS_OVER.format(inches)) for inches in enough)
    return is_far or (settings.help_needs_sight and has_hint(order, CASTERS_UNSEEN))


def _caster_distances(battle: Battle) -> list[int]:
    return list(dict.fromkeys([battle.settings.help_range, 12, 18, 24, 36]))
