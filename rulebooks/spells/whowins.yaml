# An encounter for a party of casters. Each turn a fighter picks a spell that
# it can pay for, and then whom to cast it on. Monsters pick their victims at
# random.
format: 1
name: Spells
about: A party picks its spells and their targets, with too little mana to cast the best one every time.

sheets:
  spells:
    stats:
      mana: { default: 0 }
      # A bolt harms one foe, and a blast all of them. A hex costs one foe
      # its next turn, and a balm heals one of the caster's side.
      kind: { oneOf: [bolt, blast, hex, balm] }
      amount: { type: dice, default: 0 }

stats:
  hp: { min: 1 }
  mana: { default: 0 }
  # A bolt or a hex needs this much on a d10 to land.
  ward: { min: 1, max: 10 }
  speed:
  knows: { anyOf: spells }
vars: { hexed: false }
health: hp
initiative: speed

sides: [party, monsters]
measures:
  downed: count(f in everyone where f.side == 1 and not f.standing)

# The habits are a careless player's: the spell with the largest dice, at
# the largest foe.
turn: |
  if hexed { hexed = false; return }
  let spell = choose(s in knows where s.mana <= mana, average(s.amount))
  mana -= spell.mana
  if spell.kind == "blast" {
    let damage = spell.amount
    for e in foes { e.hp -= damage }
  } else if spell.kind == "balm" {
    let friend = choose(a in allies, a.start.hp - a.hp)
    friend.hp = min(friend.start.hp, friend.hp + spell.amount)
  } else {
    let victim = if(side == 1, choose(e in foes, e.hp), random(foes))
    if d10 < victim.ward { return }
    if spell.kind == "hex" { victim.hexed = true } else { victim.hp -= spell.amount }
  }
