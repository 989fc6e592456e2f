# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # Careless players should get through the first encounter, and not the last.
  - match: Blade, Stormcaller, Herbalist vs Wisp x4
    wins: 85%..
  - match: Blade, Stormcaller, Herbalist vs Marsh Ox, Wisp x3
    wins: ..50%

change:
  Marsh Ox.hp: 24..44
  Wisp.hp: 5..9
