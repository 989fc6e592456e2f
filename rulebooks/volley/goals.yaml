# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # A range for the mean of a measure.
  - match: Fusiliers vs Ironclads
    measures: { slain: 1..1.5 }
  - match: Gun Team vs Scrappers
    measures: { slain: 5..7 }

change:
  weapons.Rotary Cannon.shots: 3..8
  weapons.Arc Gun.pierce: 1..4
