# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # With the same deck, going first should be worth little.
  - match: Courtier vs Courtier
    wins: 40%..60%

change:
  amends: 0..4
