# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # The party should usually see the day out, and seldom bury anyone.
  - match: Warden, Acolyte, Pyromancer vs Cutthroat x3 then Cave Spider x2 then Barrow Wight
    wins: 70%..85%
    measures: { deaths: ..0.5 }

change:
  Barrow Wight.hp: { range: 24..60, step: 6 }
  Acolyte.heals: 1..4
