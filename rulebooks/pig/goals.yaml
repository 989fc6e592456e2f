# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # Going first should be worth little, and a game should be short.
  - match: Steady vs Steady
    wins: 50%..56%
    rounds: ..8

change:
  goal: { range: 20..100, step: 10 }
