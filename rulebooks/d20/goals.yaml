# What counts as fair. `whowins check` holds the game to it, and
# `whowins tune` finds the smallest edit that meets it. A range is written
# low..high, and takes in both ends.
format: 1

goals:
  # `wins` is the first side's chance, and `rounds` the mean length of the
  # fight.
  - match: Knight, Priest vs Ogre
    wins: 75%..85%
    rounds: 3..7
  # `order: both` averages the match with the sides swapped.
  - match: Knight vs Barbarian
    order: both
    wins: 45%..55%

# What `tune` may edit, and within which bounds.
change:
  Ogre.hp: 30..60
  Ogre.attack: 3..8
  Barbarian.hp: 25..45
