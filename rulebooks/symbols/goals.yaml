# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # Two re-rolls of a wild die should match one of a steady die.
  - match: Gunner vs Corsair
    play: best
    wins: 45%..55%

change:
  Gunner.crew: 4..10
