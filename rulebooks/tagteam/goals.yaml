# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # The strongest team should have a rival.
  - match: Barnaclaw, Cindermouse, Molekin vs Cindermouse, Burrhog, Molekin
    wins: 40%..60%

change:
  "*.hp": 2..8
