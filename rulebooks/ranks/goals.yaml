# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # Marching in the right order should matter.
  - match: Gaoler, Barber, Poacher vs Drowned Brute, Hookman, Hookman, Bloater
    wins: 65%..80%
  - match: Poacher, Barber, Gaoler vs Drowned Brute, Hookman, Hookman, Bloater
    wins: ..50%

change:
  Drowned Brute.hp: { range: 20..40, step: 2 }
  bleedDamage: 1..3
