format: 1
goals:
  - match: Paladin, Witch, Healer vs Drake
    wins: 60%..75%
    rounds: 4..9
change:
  Drake.hp: { range: 100..200, step: 5 }
  Drake.attack: 15..30
