# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # A quick team and a sturdy one should be a match for each other.
  - match: Zapwing, Cindermouse, Molekin vs Barnaclaw, Burrhog, Molekin
    wins: 40%..60%

change:
  "*.hp": 2..8
