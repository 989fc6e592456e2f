format: 1
name: Cards
roster:
  file: cast.csv
  encoding: windows-1252
  headings: [name, hp, might, deck, die, armour]
  ignoreColumns: [armour]
  ignoreNotes: [hp]
  blanks: [TBD]
  hideRows: [Dummy]
sheets:
  cards: { stats: { cost: , damage: { type: dice }, price: } }
  faces: { stats: { blows: } }
constants: { purse: 12 }
stats:
  hp:
  might: { default: 1 }
  armor: { default: 0 }
  deck: { anyOf: cards, refill: discard }
  die: { anyOf: faces }
vars:
  hand: { pile: cards }
  discard: { pile: cards, open: true }
  rolled: { pile: faces, open: true }
shared:
  fate: { pile: faces, start: "Blank x2, Blow", open: true, refill: spent }
  spent: { pile: faces, open: true }
health: hp
rounds: 30
measures: { lost: start.hp - hp }
aim: score - lost / 100
turn: |
  draw(deck, hand, 3 - size(hand))
  let card = chooseOrNone(c in hand where c.cost <= 2, average(c.damage))
  if card != nobody { foe.hp -= max(0, card.damage + might - foe.armor) }
  move(card, hand, discard)
  if card == nobody { moveAll(hand, discard) }
  roll(die, rolled, 2)
  let luck = draw(fate, spent)
  foe.hp -= sum(f in rolled, rolled[f] * f.blows) + luck.blows + d{0,0,1}
  moveAll(rolled)
builds:
  Hero:
    from: Zoë
    open:
      might: { range: 1..5, step: 2 }
      armor: [0, 1]
      deck: { add: 0..1, remove: 0..1, of: [Jab, Maul] }
      die: { size: 2, copies: 2 }
    where: might > armor
    cost: might + armor + sum(c in deck, deck[c] * c.price)
    maxCost: purse
    prices: cards.price
