# A board game's battle for one province. Each row of the roster is an
# army, made of the kinds of unit in troops.csv.
format: 1
name: Armies
about: Mixed armies fire at once, back each other up, lose units in a set order and may retreat.

sheets:
  troops:
    stats:
      # A unit hits on a d6 of this or less.
      attack: { min: 0, max: 5 }
      defence: { min: 0, max: 6 }
      cost: { min: 1 }
      # Units with the lowest number are lost first.
      lossOrder: { min: 1 }
      # How many Spearmen each of these gives +1, in an attack.
      supports: { min: 0, default: 0 }

stats:
  # A cell such as "Spearmen x4, Riders x2".
  units: { anyOf: troops }
  # An attacker retreats once it is worth less than this share of its foe.
  caution: { type: number, min: 0, default: 0 }

derived:
  size: sum(u in units, units[u])
  worth: sum(u in units, units[u] * u.cost)
  lost: sum(u in start.units, start.units[u] * u.cost) - worth
  support: sum(u in units, units[u] * u.supports)
health: size

sides: [attacker, defender]
measures:
  # The cost of the defender's losses, less that of the attacker's.
  swing: sum(f in everyone, if(f.side == 2, f.lost, -f.lost))

# What a player may muster, for `whowins build` and `whowins price`.
builds:
  Levy:
    from: Vanguard
    open: { units: { size: 1..15 } }
    cost: worth
    maxCost: 30
    prices: troops.cost
  Host:
    from: Royal Host
    open: { units: { size: 1..50 } }
    cost: worth
    maxCost: 100
    prices: troops.cost

exchange: |
  let dealt = charge()
  let taken = foe.hold()
  foe.lose(dealt)
  lose(taken)
  if size > 0 and worth < caution * foe.worth { endFight("retreat") }

actions:
  charge: |
    let total = 0
    for u in units {
      let backed = if(u == "Spearmen", min(units[u], support), 0)
      total += fire(backed, u.attack + 1) + fire(units[u] - backed, u.attack)
    }
    return total
  hold: |
    let total = 0
    for u in units { total += fire(units[u], u.defence) }
    return total
  fire(number, value): return hits(pool(number, 6), 1, value)
  lose(number): |
    let left = number
    for u in units by -u.lossOrder {
      let gone = min(left, units[u])
      units[u] -= gone
      left -= gone
    }
