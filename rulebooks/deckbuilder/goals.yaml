# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # A first monster should leave a mark, and no more.
  - match: Lamplighter vs Flue Imp
    measures: { healthLost: 2..5 }

change:
  Flue Imp.hp: 8..20
