# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # A team built on falling should hold its own against one built on harm.
  - match: Broodhen, Puffball, Gibbon, Jackal vs Boar, Urchin, Gibbon
    wins: 35%..55%
    draws: ..25%

change:
  "*.attack": 1..6
  "*.hp": 1..9
