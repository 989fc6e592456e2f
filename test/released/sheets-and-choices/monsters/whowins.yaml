# Battling monsters. Each round both pick a move in secret, and then the
# moves happen: the higher priority first, and then the faster monster.
format: 1
name: Monsters
about: Both pick a move in secret, and a type chart, priority and a well-timed parry decide the rest.

sheets:
  # The type chart: how much a monster of each row takes from each column.
  types:
    stats:
      plain: { type: number }
      flame: { type: number }
      tide: { type: number }
      moss: { type: number }
  moves:
    stats:
      type: { oneOf: [plain, flame, tide, moss] }
      power: { min: 0 }
      accuracy: { type: number, min: 0, max: 1 }
      priority: { default: 0 }
      # A parry stops any move but a plain one, and sends half of it back.
      parries: { type: boolean }

stats:
  type: { oneOf: types }
  hp: { min: 1 }
  attack: { min: 1, aliases: [atk] }
  defence: { min: 1, aliases: [def] }
  speed: { aliases: [spd] }
  moves: { anyOf: moves }
health: hp

# The last part of chooseBoth is the habit: the most damage on average.
# With --play best, each instead mixes its moves so as not to be read.
exchange: |
  let mine, theirs = chooseBoth(m in moves, m.power * m.accuracy * foe.type[m.type])
  let lead = if(mine.priority == theirs.priority, speed - foe.speed, mine.priority - theirs.priority)
  if lead > 0 or (lead == 0 and chance(50%)) {
    use(mine, theirs)
    foe.use(theirs, mine)
  } else {
    foe.use(theirs, mine)
    use(mine, theirs)
  }

actions:
  use(move, met): |
    if not standing or not foe.standing or move.parries { return }
    if not chance(move.accuracy) { return }
    let damage = ceil(move.power * attack / foe.defence * foe.type[move.type])
    if met.parries and move.type != "plain" { hp -= ceil(damage / 2) } else { foe.hp -= damage }
