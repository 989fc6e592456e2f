# What counts as fair. `whowins check` holds the game to it, and
# `whowins tune` finds the smallest edit that meets it. A range is written
# low..high, and takes in both ends.
format: 1

goals:
  # `wins` is the attacker's chance, and `rounds` the mean length of the
  # battle.
  - match: Legion vs Fortress
    wins: 45%..55%
    rounds: ..12
  - match: Raiders vs Outpost
    wins: 90%..

# What `tune` may edit, and within which bounds.
change:
  Fortress.armies: 5..20
  Outpost.armies: 1..5
