format: 1
goals:
  - match: Duelist vs Veteran
    wins: 45%..55%
  - match: Duelist vs Bandit x2
    wins: 80%..
change:
  Duelist.parry: 5..9
  Duelist.toughness: 4..8
  Veteran.toughness: 5..9
