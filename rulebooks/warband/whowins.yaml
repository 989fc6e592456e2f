# A skirmish between two warbands that are bought with points. The bands
# start apart, so at first only those who shoot can strike.
format: 1
name: Warband
about: Two bands that are bought with the same points close in, shoot, and brawl to the last.

stats:
  points: { min: 1 }
  wounds: { min: 1 }
  attacks: { min: 1 }
  # An attack hits on a d6 of `skill` or more, and is stopped by one of `save`.
  skill: { min: 2, max: 6 }
  save: { min: 2, max: 7 }
  shoots: { type: boolean }
constants: { allowance: 40 }
health: wounds
initiative: { by: d6, each: round, ties: random }

builds:
  Band:
    team: { size: 1..5 }
    cost: points
    maxCost: allowance

target: random(foes)
turn: |
  if roundNumber == 1 and not shoots { return }
  repeat attacks {
    if d6 >= skill and d6 < foe.save { foe.wounds -= 1 }
  }
