# A wargame's shooting attack. Each row of the roster is a squad, and its
# guns are rows of weapons.csv.
format: 1
name: Volley
about: A squad shoots once, rolling to hit, to wound and to save, with re-rolls.

sheets:
  weapons:
    stats:
      shots: { min: 1 }
      strength: { min: 1 }
      pierce: { min: 0, default: 0 }
      damage: { type: dice }
      linked: { type: boolean }

stats:
  models: { min: 1 }
  # A cell such as "Rifle x8, Arc Gun x2".
  guns: { anyOf: weapons }
  skill: { min: 2, max: 6 }
  drilled: { type: boolean }
  toughness: { min: 1 }
  wounds: { min: 1 }
  save: { min: 2, max: 7 }

# The wounds that the front model has taken.
vars: { hurt: 0 }
health: models

# One side shoots, once. What matters is how many it slays.
sides: [shooter, target]
rounds: 1
measures:
  slain: sum(f in everyone where f.side == 2, f.start.models - f.models)

# Drilled squads roll ones to hit again, and linked guns every failure to
# wound. guns[gun] is how many of that gun the squad carries.
exchange: |
  for gun in guns {
    let toHit = pool(guns[gun] * gun.shots, 6)
    if drilled { toHit = reroll(toHit, 1, 1) }
    let needed = woundsOn(gun.strength, foe.toughness)
    let toWound = pool(hits(toHit, skill), 6)
    if gun.linked { toWound = reroll(toWound, 1, needed - 1) }
    repeat hits(toWound, needed) {
      if foe.standing and d6 < foe.save + gun.pierce { foe.suffer(gun.damage) }
    }
  }

actions:
  woundsOn(power, hide): |
    if power >= 2 * hide { return 2 }
    if power > hide { return 3 }
    if power == hide { return 4 }
    return if(2 * power > hide, 5, 6)
  # Damage beyond what one model has left is lost.
  suffer(amount): |
    hurt += amount
    if hurt >= wounds { models -= 1; hurt = 0 }
