"""What a busy turn costs its players, through the real service."""

SOLDIER = "M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7"
HERO = "M4 WS5 BS3 S4 T4 W2 I5 A3 Ld8"
GUN = f"M- WS- BS- S- T6 W3 I- A- Ld- | War Machine, Cannon | crew: 3 Gunner {SOLDIER}"
STANDING_ANSWERS = (
    "Stand and shoot if possible",
    "Dispel with the dice that the referee proposes",
    "Fight as the referee proposes",
    "Never offer a challenge",
    "Always pursue",
)
# Three charges, two spells and four shots, with no `with` to answer anything in advance.
TURN = (
    *(f"/charge unit: Red Foot {n} target: Blue Foot {n}" for n in (1, 2, 3)),
    "/next",
    *(f"/move unit: Red Foot {n} action: March" for n in (4, 5, 6)),
    "/cast caster: Red Mage spell: Flaming Sword target: Red Foot 1",
    "/cast caster: Red Mage spell: Fireball target: Blue Foot 4",
    *(f"/shoot attacker: Red Bows {n} target: Blue Bows {n}" for n in (1, 2, 3)),
    "/shoot attacker: Red Gun target: Blue Foot 5",
    *(f"/fight unit: Red Foot {n}" for n in (1, 2, 3)),
    "/next",
)


def army(side):
    """Ten units, and three characters in them."""
    foot = f"150 pts | {SOLDIER} | Infantry, 5 wide, full command"
    heroes = {
        "Lord": f"General, joins {side} Foot 1",
        "Ensign": f"Battle Standard, joins {side} Foot 2",
        "Mage": f"Wizard (4), Loremaster, Lore of Fire, joins {side} Foot 6",
    }
    return [
        "Warhammer: Test, 2000 points",
        *(f"20 {side} Foot {n} | {foot}" for n in range(1, 7)),
        *(f"10 {side} Bows {n} | 150 pts | {SOLDIER} | Infantry, 5 wide, Bow" for n in (1, 2, 3)),
        f"{side} Gun | 150 pts | {GUN}",
        *(f"{side} {name} | 160 pts | {HERO} | Infantry, {more}" for name, more in heroes.items()),
    ]


async def cost_of(club, line):
    """The order, and each answer to it. Charges are in, and other proposals are taken."""
    reply, cost = await club.do(f"red> {line}"), 1
    while pause := reply.scene.match.pause:
        question = pause.waiting[0]
        answer = "In" if "reach" in question.title.lower() else "ok"
        reply, cost = await club.do(f"{question.side}> /answer {answer}"), cost + 1
    return cost


async def test_a_turn_with_ten_units_a_side_takes_under_forty_commands_and_presses(club):
    await club.do("red> /game new pack: whfb-8.5 tracking: loose")
    for side in ("red", "blue"):
        await club.bring(side, army(side.title()), side)
        await club.do(*(f"{side}> /game always answer: {each}" for each in STANDING_ANSWERS))
    await club.do("red> /game start")

    costs = [await cost_of(club, line) for line in TURN]

    assert (await club.status()).scene.progress.stage.startswith("Turn 1 of 6, Blue")
    assert sum(costs) < 40
