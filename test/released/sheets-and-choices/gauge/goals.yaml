# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # The first boss should be beaten more often than not, and not quickly.
  - match: Dragoon, Medic vs Brass Colossus
    wins: 60%..80%
    rounds: 6..12

change:
  Brass Colossus.hp: { range: 200..400, step: 10 }
  delay: { range: 20..60, step: 10 }
