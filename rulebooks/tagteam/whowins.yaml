# Three monsters a side, of which one is in the ring. Each round both players
# pick in secret who is to be there. One that is switched in gives up its
# attack, unless the ring was empty, and must then stay for a round.
format: 1
name: Tag team
about: Three monsters a side fight one at a time, and a switch in secret may catch a blow or waste a turn.

stats:
  element: { oneOf: [spark, brine, loam] }
  hp: { min: 1 }
  power: { min: 1 }
  speed:
constants: { accuracy: 85% }
tables:
  # What an attack of each element does to a monster of each.
  edge:
    spark: { brine: 2, loam: 0.5, default: 1 }
    brine: { loam: 2, spark: 0.5, default: 1 }
    loam: { spark: 2, brine: 0.5, default: 1 }
shared:
  # The place in its side's list of the monster in the ring, or 0 for none.
  ring: 0
  justSwitched: false
health: hp
front: if(listed == ring, 1, 0)

builds:
  Team:
    team: { size: 3, copies: 1 }

# The habit is to stay, unless another monster would fare far better.
exchange: |
  let mine, theirs = chooseBoth(m in allies where m == me or not justSwitched, m.blowTo(foe) - foe.blowTo(m) + if(m.listed == ring, 4, 0))
  mine.enter()
  theirs.enter()
  if mine.speed > theirs.speed or (mine.speed == theirs.speed and chance(50%)) {
    mine.strike(theirs)
    theirs.strike(mine)
  } else {
    theirs.strike(mine)
    mine.strike(theirs)
  }

actions:
  blowTo(other): return ceil(power * edge[element][other.element])
  enter: justSwitched = ring != 0 and ring != listed; ring = listed
  strike(other): |
    if standing and not justSwitched and chance(accuracy) { other.hp -= blowTo(other) }

events:
  falls: ring = 0; justSwitched = false
