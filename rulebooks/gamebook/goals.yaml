# What counts as fair. `whowins check` holds the game to it, and
# `whowins tune` finds the smallest edit that meets it. A range is written
# low..high, and takes in both ends.
format: 1

goals:
  # `wins` is the first side's chance, and `rounds` the mean length of the
  # fight.
  - match: Hero vs Orc
    wins: 90%..
    rounds: ..15
  - match: Hero vs Dragon
    wins: 25%..35%

# What `tune` may edit, and within which bounds.
change:
  Orc.stamina: 6..20
  Dragon.stamina: 10..30
  # A weight makes an edit cost more, so that it is the last resort.
  Dragon.skill: { range: 8..12, weight: 2 }
