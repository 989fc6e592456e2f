# What counts as fair, for `whowins check` and `whowins tune`. Add
# --play best to hold the game to them when both sides play well.
format: 1

goals:
  - match: Maestro vs Hothead
    wins: 45%..60%
    draws: ..15%
  - match: Champion vs Novice
    wins: 90%..

change:
  Maestro.dice: 4..9
  Maestro.guardsOn: 3..8
  Hothead.cutsOn: 4..8
