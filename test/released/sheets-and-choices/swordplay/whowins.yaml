# A sword fight. Each round, both secretly split one pool of dice between
# attack and guard. Wounds take dice out of the pool.
format: 1
name: Swordplay
about: Each secretly splits a pool of dice between attack and guard, and wounds shrink the pool.

stats:
  dice: { min: 1, max: 12 }
  # A d10 of this or more is a success.
  cutsOn: { min: 2, max: 10 }
  guardsOn: { min: 2, max: 10 }
  # The share of its dice that it attacks with, by habit.
  temper: { type: number, min: 0, max: 1, default: 50% }
health: dice

# chooseBoth picks a number for each side. Its last part is the habit: the
# number nearest to what its temper asks for.
exchange: |
  let mine, theirs = chooseBoth(n in range(1, dice), -abs(n - dice * temper))
  let dealt = cut(mine, foe.dice - theirs)
  let taken = foe.cut(theirs, dice - mine)
  foe.dice = max(0, foe.dice - dealt)
  dice = max(0, dice - taken)

actions:
  # Each success of the guard stops two of the attack.
  cut(attack, guard): |
    let cuts = hits(pool(attack, 10), cutsOn)
    let parries = hits(pool(guard, 10), foe.guardsOn)
    return max(0, cuts - 2 * parries)
