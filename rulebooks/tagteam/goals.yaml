# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # A team of two sparks should be a match for one of two brines.
  - match: Zapwing, Voltusk, Molekin vs Eelet, Barnaclaw, Molekin
    wins: 40%..60%

change:
  "*.hp": 2..8
