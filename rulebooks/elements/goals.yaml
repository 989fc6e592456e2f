# What counts as fair. `whowins check` holds the game to it, and
# `whowins tune` finds the smallest edit that meets it. A range is written
# low..high, and takes in both ends.
format: 1

goals:
  # `wins` is the first side's chance: water should beat fire, even this
  # fire.
  - match: Ripple vs Phoenix
    wins: 70%..90%
  # `rounds` is the mean length of the fight.
  - match: Cinder vs Flicker
    rounds: 3..6

# What `tune` may edit, and within which bounds.
change:
  Phoenix.hp: { range: 80..160, step: 5 }
  Phoenix.attack: { range: 50..100, step: 2 }
  critChance: { range: 0%..25%, step: 1%, weight: 2 }
