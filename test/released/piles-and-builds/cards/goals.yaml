format: 1
goals:
  - match: Zoë vs Lurker
    vary: [Lurker.hp=20..21, Zoë.deck.Jab=2..3]
    wins: 10%..
  - match: Zoë vs Dummy
    play: learned,habit
    aim: -lost
    wins: 50%..
  - every: fighter
    measures: { lost: ..30 }
change:
  Zoë.deck.Maul: 0..3
  Lurker.deck.*: 0..3
