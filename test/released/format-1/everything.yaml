format: 1
name: Everything
about: Each key, type, statement and function of format 1.
roster: everything.csv
stats:
  hp: { type: integer, min: 1, max: 99, aliases: [life] }
  might: { default: 2 }
  aim: { type: number, default: 50% }
  brave: { type: boolean }
  weapon: { type: dice }
  element: { oneOf: [fire, ice] }
  traits: { anyOf: [slow, drain] }
  moves: { anyOf: abilities }
constants:
  luck: 1/16
tables:
  edge:
    fire: { ice: 2, default: 1 }
    default: { default: 1 }
vars:
  rage: 0
derived:
  power: might + rage
health: hp
out: hp <= 0
rounds: 2
initiative: { by: d2, each: round, ties: random }
target: lowest(e in foes where e.standing, e.hp)
turn: |
  if useAbility() { return }
  else if chance(aim + luck) and not (traits has "slow" or false) { foe.suffer(weapon * edge[element][foe.element]) }
  else { say "missed in round {roundNumber}"; rage *= 1 }
actions:
  suffer(amount): hp -= amount
  unused: |
    let dice = pool(3, 6)
    repeat nth(dice, 1) + hits(dice, 5) + hits(dice, 1, 3) { rage += 4d6kh3 + 2d20kl1 + d6! + (might)d6 + d(might) + between(1, 2) }
    for friend in allies where friend != me and friend.class == "Soldier" { friend.hp = friend.start.hp }
    if highest(e in foes, e.hp) != nobody and any(fallen) and brave and true { random(foes).suffer(side) }
    first(fallen).suffer(count(foes) + sum(a in allies, a.hp))
    return floor(ceil(round(trunc(abs(sqrt(clamp(mod(power, 2), 0, 1))))))) + min(1, 2) - max(1, 2) / 2 ^ 2 + if(rage >= 1, 1, 0)
abilities:
  Rage:
    when: rage == 0 and hp < start.hp
    do: rage = 3
classes:
  Soldier:
  Berserker:
    aliases: [B]
    vars: { howls: 1 }
    derived: { fury: howls + rage }
    target: first(foes)
    turn: |
      if not useAbility() { foe.suffer(fury) }
    actions:
      suffer(amount): hp -= max(0, amount - 1)
    abilities:
      Howl: { when: howls > 0, do: howls -= 1 }
