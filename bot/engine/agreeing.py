"""With rules in play that the pack lacks, a player may change the harm before it counts."""

from collections.abc import Sequence

from bot.engine.questions import Number, Question
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.wording import listed

HARM_TOPIC = "wounds"
# With the number that was rolled, these just fill a menu.
_EITHER_WAY = 12


def agree_on_harm(
    table: Table, owner: Side, victim: str, noun: str, rolled: int, unknown: Sequence[str]
) -> int:
    """`noun` is the game's word, such as `Wounds`."""
    if not (unknown and rolled):
        return rolled
    field = Number(
        key="wounds",
        label=noun,
        low=max(0, rolled - _EITHER_WAY),
        high=rolled + _EITHER_WAY,
        default=(str(rolled),),
        each=f"{noun}: {{}}",
        topic=HARM_TOPIC,
    )
    question = Question(
        side=owner,
        title=f"{victim}: {noun.lower()} to take",
        detail=(f"Change this if it is affected by {listed(unknown)}.",),
        fields=(field,),
        submit=f"Take the {noun.lower()}",
    )
    agreed = table.ask(question).number("wounds")
    if agreed != rolled:
        table.warn(f"{noun} on {victim} changed from {rolled} to {agreed}.")
    return agreed
