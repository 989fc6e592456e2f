# One fight of a deckbuilder. The monster shows how hard it will hit, and
# the hero answers with a fresh hand. Wounds carry over to the next fight, so
# the hero plays to lose as little health as it can.
format: 1
name: Deckbuilder
about: See the monster's next blow, draw a hand and spend your energy on blows or on blocks.

sheets:
  cards:
    stats:
      cost: { min: 0 }
      damage: { default: 0 }
      block: { default: 0 }
      # A dazzled monster takes double from the next card that harms it.
      dazzles: { type: boolean }

stats:
  hp: { min: 1 }
  deck: { anyOf: cards, refill: discard }
  blow: { type: dice, default: 0 }
constants: { handSize: 3, energyEachTurn: 2 }
vars:
  hand: { pile: cards }
  discard: { pile: cards, open: true }
  dazzled: false
health: hp

sides: [hero, monster]
measures:
  healthLost: start.hp - hp
aim: -healthLost

# After a fight, the hero may add one card to its deck.
builds:
  Reward:
    from: Lamplighter
    open:
      deck: { add: 0..1, of: [Haymaker, Shutter, Flare] }

# The habit is to play the card that does the most damage.
exchange: |
  let incoming = foe.blow
  let energy = energyEachTurn
  draw(deck, hand, handSize)
  repeat handSize {
    let card = chooseOrNone(c in hand where c.cost <= energy, 2 * c.damage + c.block)
    if card != nobody {
      move(card, hand, discard)
      energy -= card.cost
      incoming -= card.block
      foe.suffer(card)
      if not foe.standing { return }
    }
  }
  moveAll(hand, discard)
  hp -= max(0, incoming)

actions:
  suffer(card): |
    hp -= card.damage * if(dazzled, 2, 1)
    dazzled = card.dazzles or (dazzled and card.damage == 0)
