"""With rules in play that the pack lacks, a player may change the harm before it counts."""

from bot.engine.questions import Number

HARM_KEY = "wounds"
HARM_TOPIC = "wounds"
# With the number that was rolled, these just fill a menu.
_EITHER_WAY = 12


def harm_field(noun: str, rolled: int) -> Number:
    """`noun` is the game's word, such as `Wounds`."""
    return Number(
        key=HARM_KEY,
        label=noun,
        low=max(0, rolled - _EITHER_WAY),
        high=rolled + _EITHER_WAY,
        default=(str(rolled),),
        each=f"{noun}: {{}}",
        topic=HARM_TOPIC,
    )
