"""Whether an order changes what is the opponent's or nobody's, and so needs their consent."""

from collections.abc import Iterator, Sequence

from bot.engine.play.adjustables import THE_GAME
from bot.engine.play.belongings import Difference, differences
from bot.engine.play.game import Play
from bot.engine.play.objections import Objection, Weight
from bot.engine.play.orders import Adjust, PlayOrder
from bot.engine.sides import Side
from bot.engine.table.dice import SecretDice
from bot.engine.table.table import Paused, Table
from bot.service.matches.match import Match, Overwritten
from bot.service.matches.open_game import OpenGame
from bot.wording import listed

TERRAIN_IS_SHARED = Objection("Both players agree on the terrain.", Weight.RULE)
_MOST_NAMED = 5


def trespasses(
    game: OpenGame, play: Play, order: PlayOrder, side: Side, own: Sequence[Side]
) -> Iterator[Objection]:
    """`side` is the order's, and `own` are those that its player may speak for."""
    if len(own) == len(Side):
        return
    if isinstance(order, Adjust):
        yield from _of_correction(game, play, order, side, own[0])
    elif order.actor == THE_GAME:
        yield TERRAIN_IS_SHARED
    elif side not in own:
        yield Objection(f"{order.actor} belongs to {game.match.title_of(side)}.", Weight.RULE)


def remember_correction(match: Match, before: Play, after: Play) -> None:
    """Note what a correction overwrote unasked, so that the other side may put it back."""
    for each in differences(before.belongings(), after.belongings()):
        earlier = match.overwritten.pop(each.path, None)
        original = earlier.before if earlier and earlier.after == each.before else each.before
        if original != each.after:
            match.overwritten[each.path] = Overwritten(before=original, after=each.after)


def _of_correction(
    game: OpenGame, play: Play, order: Adjust, side: Side, own: Side
) -> Iterator[Objection]:
    """Found by trying it."""
    table = Table(SecretDice(b"", 0), manual_dice=True)
    trial = game.play_at(game.match.state)
    try:
        trial.resolve(table, order, side)
    except Paused:
        yield Objection("This correction sets off a roll or a question.", Weight.RULE)
    changed = differences(play.belongings(), trial.belongings())
    names = [each.name for each in changed if not _may_change(game.match, each, own)]
    if _lead(trial, own) > _lead(play, own):
        names.append("the score")
    if names:
        names = list(dict.fromkeys(names))
        more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
        what = listed([*names[:_MOST_NAMED], *more])
        effect = "; ".join(table.ruling.results)
        text = f"This changes {what}, so {own.other.label} has to agree."
        yield Objection(text, Weight.RULE, advice=f"({effect})")


def _may_change(match: Match, change: Difference, side: Side) -> bool:
    """What is its own, and what the other side has corrected unasked, back to what it was."""
    reversal = Overwritten(before=change.after, after=change.before)
    is_taken_back = change.owner is side.other and match.overwritten.get(change.path) == reversal
    return change.owner is side or is_taken_back


def _lead(play: Play, side: Side) -> int:
    """Where losses score, a side's own units count towards it."""
    scores = play.tally().scores
    return scores[side] - scores[side.other]
