# A duel of cards. Each turn a player draws one, gains coins, and may attack.
# The other may answer with a guard from a hand that the attacker cannot see.
format: 1
name: Intrigue
about: A duel of cards with closed hands. Spend coins on an attack, or keep them for a guard.

sheets:
  cards:
    stats:
      cost: { min: 0 }
      attack: { default: 0 }
      guard: { default: 0 }

stats:
  hp: { min: 1 }
  deck: { anyOf: cards, refill: discard }
constants:
  openingHand: 2
  income: 2
  # The coins with which the second player starts, to make up for waiting.
  amends: 0
vars:
  hand: { pile: cards }
  discard: { pile: cards, open: true }
  coins: if(side == 2, amends, 0)
health: hp
rounds: 20

events:
  start: draw(deck, hand, openingHand)

# The habits are to make the greatest attack, and to stop as much as one can.
turn: |
  draw(deck, hand)
  coins += income
  let card = chooseOrNone(c in hand where c.attack > 0 and c.cost <= coins, c.attack)
  if card != nobody {
    pay(card)
    foe.answer(card)
  }

actions:
  answer(threat): |
    let card = chooseOrNone(c in hand where c.guard > 0 and c.cost <= coins, min(c.guard, threat.attack))
    if card == nobody { hp -= threat.attack; return }
    pay(card)
    hp -= max(0, threat.attack - card.guard)
  pay(card): coins -= card.cost; move(card, hand, discard)
