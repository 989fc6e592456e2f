format: 1
name: Party
about: Move lists, cooldowns, buffs, and a healer who revives.

stats:
  hp: { min: 1 }
  mp: { min: 0, default: 0 }
  attack: { min: 1, aliases: [atk] }
  defence: { min: 0, aliases: [def] }
  magic: { min: 0, default: 0, aliases: [mag] }
  speed: { aliases: [spd] }
  moves: { anyOf: abilities, default: none }

constants:
  reviveCost: 12
  critChance: 10%

vars:
  cooldown: 0
  rallied: 0
derived:
  power: if(rallied > 0, floor(attack * 150%), attack)

health: hp
rounds: 50
initiative: { by: speed, ties: random }
target: lowest(enemy in foes, enemy.hp)

turn: |
  cooldown = max(0, cooldown - 1)
  if not useAbility() { foe.hurt(power * if(chance(critChance), 2, 1)) }
  rallied = max(0, rallied - 1)

actions:
  hurt(amount): hp = max(0, hp - max(1, amount - defence))

abilities:
  Revive:
    when: mp >= reviveCost and any(fallen)
    do: |
      mp -= reviveCost
      let friend = first(fallen)
      friend.hp = ceil(friend.start.hp / 3)
  Cure:
    when: mp >= 4 and any(a in allies where a.hp < a.start.hp / 3)
    do: |
      mp -= 4
      let patient = lowest(a in allies, a.hp / a.start.hp)
      patient.hp = min(patient.start.hp, patient.hp + 2 * magic)
  Rally:
    when: cooldown == 0
    do: |
      for friend in allies { friend.rallied = 3 }
      cooldown = 5
  Cleave:
    when: cooldown == 0
    do: |
      for enemy in foes { enemy.hurt(power) }
      cooldown = 3
  Fireball:
    when: mp >= 6
    do: |
      mp -= 6
      if chance(85%) { foe.hp = max(0, foe.hp - 2 * magic) } else { say "it fizzles" }
