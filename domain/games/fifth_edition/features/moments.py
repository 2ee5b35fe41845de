"""The moments at which a feature can fire. Each is about one character, and may have an `other` party."""

MOMENTS = {
    "use": "they use a move, before it does anything",
    "used": "a move of theirs has done all that it does",
    "targeted": "another's move is about to touch them",
    "attack": "they are about to make an attack roll",
    "attacked": "an attack roll is about to be made against them",
    "save": "they are about to make a save, even a death save or one for concentration",
    "save-against": "another is about to make a save against a move of theirs",
    "check": "they are about to make an ability check, even initiative",
    "rolled": "their d20 has fallen, and its verdict is not yet given",
    "rolled-at": "the d20 of an attack on them has fallen, and its verdict is not yet given",
    "failed-save": "they have failed a save, rolled or not",
    "saved": "they have made a save",
    "hit": "their attack hits, and its damage is not yet rolled",
    "was-hit": "an attack hits them, and its damage is not yet rolled",
    "miss": "their attack misses",
    "was-missed": "an attack misses them",
    "damage": "they are about to roll a move's damage",
    "dealing": "their damage has been rolled, and is about to reach another",
    "taking-damage": "damage has been rolled, and is about to reach them",
    "damaged": "they have taken damage",
    "dealt": "they have dealt damage",
    "dropping": "damage has just brought them to 0 hit points, and they have not yet fallen",
    "felled": "they have brought another to 0 hit points",
    "died": "they have just died",
    "healing": "they are about to roll a move's healing",
    "being-healed": "healing is about to reach them",
    "healed": "they have regained hit points, in any way",
    "gaining": "they are about to be given a status",
    "gained": "they have been given a status",
    "ended": "the status that has this feature has ended",
    "enter": "`inside` has put them into the area that has this feature",
    "turn-start": "their turn starts",
    "turn-end": "their turn ends",
    "fight-start": "they have rolled initiative",
    "fight-end": "their fight ends",
    "time": "time has passed outside the turns of a fight",
    "hit-dice": "they, or another on their side, have spent hit dice in a short rest",
    "short-rest": "they finish a short rest",
    "long-rest": "they finish a long rest",
}

OUTGOING = frozenset(
    ("attack", "hit", "miss", "damage", "dealing", "dealt", "felled", "healing", "save-against", "hit-dice")
)
"""At these, a step acts on the other party unless it says `to`. At the rest it acts on whom the moment is about."""

BEFORE = frozenset(("use", "targeted", "attack", "attacked", "save", "check"))
"""At these, chosen features fire first, so that a status which one gives can count. At the rest they fire last."""

BEFORE_A_ROLL = frozenset(("attack", "attacked", "save", "save-against", "check"))
AFTER_A_ROLL = frozenset(("rolled", "rolled-at"))
