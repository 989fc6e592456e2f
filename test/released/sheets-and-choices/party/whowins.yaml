# A tabletop party's day. "Cutthroat x2 then Barrow Wight" is two fights
# with no rest between them: wounds and spent spells carry over.
format: 1
name: Party
about: Heroes face fight after fight with no rest, through conditions, resistances and death saves.

sheets:
  attacks:
    stats:
      damage: { type: dice }
      kind: { oneOf: [steel, fire, venom] }
      # A hit also brings this on, unless the victim's save reaches dc.
      inflicts: { oneOf: [nothing, stun, poison], default: nothing }
      dc: { default: 0 }

stats:
  hero: { type: boolean }
  hp: { min: 1 }
  armor: { aliases: [ac] }
  toHit:
  save: { default: 0 }
  usual: { oneOf: attacks }
  # Used first, and only so often in a day: "Flame Lance x2".
  special: { anyOf: attacks }
  heals: { min: 0, default: 0 }
  # The share that it takes of each kind of damage: 50% resists, 200% is weak.
  steel: { type: number, default: 1 }
  fire: { type: number, default: 1 }
  venom: { type: number, default: 1 }

vars: { stunned: false, poisoned: 0, passes: 0, failures: 0 }
derived: { dead: failures >= 3 }
health: hp
sides: [party, monsters]
initiative: { by: d20, ties: random }
target: random(foes)
measures:
  deaths: count(f in everyone where f.dead)

turn: |
  if stunned { stunned = false; return }
  let friend = first(f in fallen where not f.dead)
  if heals > 0 and friend != nobody {
    heals -= 1
    friend.rise(1d8 + 3)
  } else if any(special) {
    strike(first(special))
    special[first(special)] -= 1
  } else { strike(usual) }

events:
  turnEnd: poisoned = max(0, poisoned - 1)
  # A hero who is down rolls a death save, until three pass or three fail.
  turnWhileOut: |
    if not hero or dead or passes >= 3 { return }
    let roll = d20
    if roll == 20 { rise(1) } else if roll >= 10 { passes += 1 } else { failures += if(roll == 1, 2, 1) }

actions:
  # The poisoned roll two dice and keep the worse. A 20 rolls damage twice.
  strike(attack): |
    let roll = if(poisoned > 0, 2d20kl1, d20)
    if roll == 1 or (roll < 20 and roll + toHit < foe.armor) { return }
    let damage = attack.damage + if(roll == 20, attack.damage, 0)
    foe.hp = max(0, foe.hp - floor(damage * foe[attack.kind]))
    if attack.inflicts != "nothing" and d20 + foe.save < attack.dc {
      if attack.inflicts == "stun" { foe.stunned = true } else { foe.poisoned = 2 }
    }
  rise(amount): hp = min(start.hp, amount); passes = 0; failures = 0
