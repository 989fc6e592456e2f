# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # When both play well, the better type should win, but not every time.
  - match: Kindlecub vs Mossback
    play: best
    wins: 60%..90%
  - match: Brinefin vs Kindlecub
    play: best
    wins: 60%..90%

change:
  moves.Scorch.power: { range: 12..24, step: 2 }
  moves.Dart.power: 7..12
