# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # A team built on falling should hold its own against one built on harm.
  - match: Broodhen, Puffball, Jackal vs Boar, Urchin, Gibbon
    wins: 35%..55%
    draws: ..25%

change:
  Jackal.hp: 2..7
  Hatchling.attack: 1..4
  Urchin.hp: 4..9
