format: 1
goals:
  - match: Scout x2 vs Troll
    wins: 40%..
change:
  Scout.count: 1..6
