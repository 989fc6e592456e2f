# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # Marching in the right order should matter.
  - match: Gaoler, Poacher vs Drowned Brute, Hookman
    wins: 50%..65%
  - match: Poacher, Gaoler vs Drowned Brute, Hookman
    wins: ..35%

change:
  Drowned Brute.hp: 8..14
  Hookman.hp: 6..12
