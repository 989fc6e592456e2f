# An auto-battler. Two teams line up, the front pair strike each other at
# once, and everything else is a trigger that may set off more triggers.
format: 1
name: Autobattler
about: The front pair trade blows, and triggers set each other off, strongest first, and summon more.

stats:
  attack: { min: 0, aliases: [atk] }
  hp: { min: 1 }
health: hp

# Room on each side for those who are summoned. They join at the back.
summons: 3
# Of the triggers that are waiting, that of the highest attack runs next.
eventOrder: { by: attack, ties: random }

# Which three of the small ones make the best team, and in which order?
builds:
  Lineup:
    team:
      size: 3
      copies: 1
      where: hp < 5 and class != "Plain"
      ordered: true

exchange: |
  let mine = attack
  suffer(foe.attack)
  foe.suffer(mine)

actions:
  suffer(amount): hp -= amount; wasHurt()

# wasHurt and allyFell are this game's own events. Classes add to them.
events:
  wasHurt:
  allyFell:
  falls: for a in allies { a.allyFell() }

classes:
  Plain:
  Slinger:
    events:
      start: if any(foes) { random(foes).suffer(2) }
  Prickly:
    events:
      wasHurt: if standing and any(foes) { random(foes).suffer(1) }
  Volatile:
    events:
      falls: for f in everyone where f.standing { f.suffer(2) }
  Scavenger:
    events:
      allyFell: if standing { attack += 1; hp += 1 }
  Nest:
    events:
      falls: repeat 2 { summon("Hatchling") }
