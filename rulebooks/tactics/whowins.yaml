# A duel from a tactics game. The two take turns to start a bout: a blow,
# a counter, and a second blow for whoever is much the faster.
format: 1
name: Tactics
about: A weapon triangle, counter-attacks, double blows for the fast, and weapons that wear out.

sheets:
  weapons:
    stats:
      kind: { oneOf: [sword, axe, spear, bow] }
      might: { min: 0 }
      hit: { min: 0 }
      crit: { min: 0, default: 0 }
      weight: { min: 0 }

stats:
  hp: { min: 1 }
  strength: { aliases: [str] }
  skill: { aliases: [skl] }
  speed: { aliases: [spd] }
  defence: { aliases: [def] }
  # The weapons in the order of their use, each with the hits left in it:
  # "Moon Sabre x2, Short Sword x30".
  pack: { anyOf: weapons }

constants:
  doubleAt: 4
  triangleHit: 15

# Swords beat axes, axes beat spears, and spears beat swords.
tables:
  triangle:
    sword: { axe: 1, spear: -1, default: 0 }
    axe: { spear: 1, sword: -1, default: 0 }
    spear: { sword: 1, axe: -1, default: 0 }
    bow: { default: 0 }

# A weapon with no hits left drops out of the pack, and the next is drawn.
derived:
  weapon: first(pack)
  armed: weapon != nobody
  ranged: armed and weapon.kind == "bow"
  pace: speed - if(armed, max(0, weapon.weight - strength), 0)
health: hp
rounds: 20

# Only a bow can answer a bow, and a bow can answer nothing else.
turn: |
  if not armed { return }
  let answered = ranged == foe.ranged
  strike()
  if answered { foe.strike() }
  if pace >= foe.pace + doubleAt {
    strike()
  } else if answered and foe.pace >= pace + doubleAt {
    foe.strike()
  }

actions:
  strike: |
    if not (armed and standing and foe.standing) { return }
    let edge = if(foe.armed, triangle[weapon.kind][foe.weapon.kind], 0)
    let aim = weapon.hit + 2 * skill + edge * triangleHit - 2 * foe.pace
    if not chance(clamp(aim, 0, 100) / 100) { say "a miss"; return }
    let damage = max(0, strength + weapon.might + edge - foe.defence)
    foe.hp -= damage * if(chance(weapon.crit / 100), 3, 1)
    pack[weapon] -= 1
