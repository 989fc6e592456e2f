# A dungeon fought in single file. Rank 1 is the front. Each skill can be
# used only from some ranks, and reaches only some.
format: 1
name: Ranks
about: Skills depend on where you stand, wounds bleed, and a hero at death's door may yet hold on.

sheets:
  skills:
    stats:
      # The ranks from which it can be used, and the deepest that it hits.
      front: { min: 1 }
      back: { min: 1 }
      reach: { min: 1 }
      accuracy: { type: number }
      damage: { type: dice }
      bleed: { min: 0, default: 0 }
      shoves: { type: boolean }

stats:
  hp: { min: 1 }
  speed:
  # The chance to survive each blow taken at 0 hp. Monsters have none.
  grit: { type: number, min: 0, max: 1, default: 0 }
  skills: { anyOf: skills }

constants: { bleedDamage: 1 }

# Fighters line up as they are listed, and close ranks when one dies.
vars: { place: listed, bleeding: 0, dead: false }
derived:
  rank: count(a in allies where a.place <= place)
health: hp
out: dead
initiative: speed

events:
  turnStart: if bleeding > 0 { bleeding -= 1; suffer(bleedDamage) }

# Use the first skill that this rank allows, on the weakest within its
# reach. With none, step forward.
turn: |
  let skill = first(s in skills where s.front <= rank and rank <= s.back)
  if skill == nobody { swap(first(a in allies where a.rank == rank - 1)); return }
  let victim = lowest(e in foes where e.rank <= skill.reach, e.hp)
  if not chance(skill.accuracy) { say "{skill} misses"; return }
  victim.bleeding = max(victim.bleeding, skill.bleed)
  if skill.shoves { victim.swap(first(e in foes where e.rank == victim.rank + 1)) }
  victim.suffer(skill.damage)

actions:
  # A hero brought to 0 hp is at death's door, where any harm may kill.
  suffer(amount): |
    if hp == 0 { dead = not chance(grit); return }
    hp = max(0, hp - amount)
    if hp == 0 and grit == 0 { dead = true }
  swap(other): |
    if other == nobody { return }
    let mine = place
    place = other.place
    other.place = mine
