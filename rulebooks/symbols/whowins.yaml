# A boarding fight with dice that show symbols. A captain rolls a handful,
# may pick up every die that shows one symbol and roll those again, and then
# scores what lies on the table.
format: 1
name: Symbols
about: Roll cutlasses, kegs and grog, and choose which to roll again in the hope of a set.

sheets:
  faces:
    stats:
      damage: { default: 0 }
      # A keg does nothing alone, but two or more go off together.
      powder: { default: 0 }
      heals: { default: 0 }

stats:
  crew: { min: 1 }
  # A cell such as "Cutlass x2, Keg x2, Grog, Gull".
  die: { anyOf: faces }
  dice: { min: 1 }
  rerolls: { min: 0 }
vars:
  table: { pile: faces, open: true }
health: crew

# Who starts is a toss-up, so that only the dice tell two captains apart.
initiative: { by: 0, ties: random }

# The habit is to roll again only what can never score.
turn: |
  roll(die, table, dice)
  repeat rerolls {
    let face = chooseOrNone(f in table, if(f.damage + f.powder + f.heals == 0, 1, 0))
    if face != nobody {
      let picked = table[face]
      table[face] = 0
      roll(die, table, picked)
    }
  }
  let powder = sum(f in table, table[f] * f.powder)
  foe.crew -= sum(f in table, table[f] * f.damage) + if(table["Keg"] >= 2, powder, 0)
  crew = min(start.crew, crew + sum(f in table, table[f] * f.heals))
  moveAll(table)
