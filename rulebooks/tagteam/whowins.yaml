# Three monsters a side, of which one is in the ring. Each round both players
# pick in secret who is to be there. A switch costs a tag and that round's
# attack, but an empty ring is filled for free.
format: 1
name: Tag team
about: Three monsters a side fight one at a time, and a switch in secret may catch a blow or waste a turn.

stats:
  element: { oneOf: [spark, brine, ember, thorn, loam] }
  hp: { min: 1 }
  power: { min: 1 }
  speed:
constants: { accuracy: 85% }
tables:
  # What an attack of each element does to a monster of each.
  edge:
    spark: { brine: 2, loam: 0.5, default: 1 }
    brine: { ember: 2, spark: 0.5, default: 1 }
    ember: { thorn: 2, brine: 0.5, default: 1 }
    thorn: { loam: 2, ember: 0.5, default: 1 }
    loam: { spark: 2, thorn: 0.5, default: 1 }
shared:
  # The place in its side's list of the monster in the ring, or 0 for none.
  ring: 0
  tags: 2
health: hp
front: if(listed == ring, 1, 0)

builds:
  Team:
    team: { size: 3, copies: 1 }

# The habit is to stay, unless another monster would fare far better.
exchange: |
  let mine, theirs = chooseBoth(m in allies where m == me or tags > 0 or ring == 0, m.leadOver(foe) + if(m.listed == ring, 3, 0))
  let iAttack = mine.enter()
  let theyAttack = theirs.enter()
  let iLead = mine.speed > theirs.speed or (mine.speed == theirs.speed and chance(50%))
  if iAttack and iLead { mine.strike(theirs) }
  if theyAttack { theirs.strike(mine) }
  if iAttack and not iLead { mine.strike(theirs) }

actions:
  blowTo(other): return ceil(power * edge[element][other.element])
  leadOver(other): return blowTo(other) - other.blowTo(me)
  # Gives whether it may still attack this round.
  enter: |
    let isSwitch = ring != 0 and ring != listed
    if isSwitch { tags -= 1 }
    ring = listed
    return not isSwitch
  strike(other): if standing and chance(accuracy) { other.hp -= blowTo(other) }

events:
  falls: ring = 0
