# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # A team built on falling should hold its own against one built on harm.
  - match: Broodhen, Puffball, Jackal vs Boar, Urchin, Gibbon
    wins: 40%..60%

change:
  Jackal.hp: 2..7
  Urchin.hp: 4..9
