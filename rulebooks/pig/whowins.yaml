# The folk dice game. Roll as often as you dare, adding each roll to the
# pot. Hold, and you bank it. Roll a 1, and you lose it.
format: 1
name: Pig
about: Roll on or bank the pot, in a race to 40 points where a 1 loses all that is not banked.

stats:
  # By habit, it holds once the pot is this large.
  holdsAt: { min: 1 }

constants: { goal: 40 }

# `lead` is how many more points the other player needs, so whoever has
# none left has lost the race.
vars: { lead: goal, pot: 0 }
health: lead

turn: roll()

# An event may lead back to itself, for as long as the player goes on.
events:
  roll: |
    let face = d6
    if face == 1 { pot = 0; return }
    pot += face
    if pot >= foe.lead or choose("Hold", pot >= holdsAt) {
      foe.lead -= pot
      pot = 0
    } else { roll() }
