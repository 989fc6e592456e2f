format: 1
rules: everything.yaml
roster: everything.csv
goals:
  - match: Ash, Frost vs Ash x2
    wins: 0%..100%
    draws: ..100%
    rounds: 1..
  - { match: Ash vs Frost, order: both, margin: -100%..100% }
  - every: fighter
    score: 0..1
  - every: class
    score: 0%..100%
  - draws: 0%..100%
change:
  Ash.hp: 5..15
  "*.might": 1..4
  luck: { range: 0..0.25, step: 0.01, weight: 2 }
