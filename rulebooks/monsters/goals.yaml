# What counts as fair, for `whowins check` and `whowins tune`. Add
# --play best to hold the game to them when both sides play well.
format: 1

goals:
  # The better type should win, but not every time.
  - match: Kindlecub vs Mossback
    wins: 65%..95%
  - match: Brinefin vs Kindlecub
    wins: 65%..95%

change:
  moves.Scorch.power: 12..24
  moves.Undertow.power: 12..24
