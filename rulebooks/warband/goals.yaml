# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # Bands that cost about the same should win about as often.
  - match: Mastiff x4 vs Shieldhand x3
    wins: 35%..65%

change:
  Mastiff.skill: 3..5
  Shieldhand.wounds: 2..3
