# What counts as fair. `whowins check` holds the game to it, and
# `whowins tune` finds the smallest edit that meets it. A range is written
# low..high, and takes in both ends.
format: 1

goals:
  # A score is wins and half the draws, in a tournament of the whole
  # roster.
  - every: fighter
    score: 35%..65%
  - every: class
    score: 45%..55%
  - draws: 0%..5%
  # With no dice a match always goes one way. The margin of health left
  # says how close it is.
  - match: Bolt vs Sage
    order: both
    margin: -10%..10%

# What `tune` may edit, and within which bounds. "*" is each fighter,
# separately.
change:
  "*.hp": 100..500
  "*.strength": 5..60
  "*.speed": 5..60
  "*.magic": 5..60
  # A weight makes an edit cost more, so that it is the last resort.
  clericAbilityCost: { range: 10..40, weight: 2 }
