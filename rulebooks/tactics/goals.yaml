# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # The triangle should decide, but not make certain. `order: both`
  # averages a match with the sides swapped.
  - match: Fencer vs Reaver
    order: both
    wins: 70%..95%
  - match: Reaver vs Lancer
    order: both
    wins: 70%..95%
  - match: Lancer vs Fencer
    order: both
    wins: 70%..95%

change:
  weapons.Hatchet.might: 4..9
  weapons.War Axe.hit: { range: 40..80, step: 5 }
  triangleHit: { range: 0..30, step: 5 }
