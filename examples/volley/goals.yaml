format: 1
goals:
  - match: Heavy Guard vs Plasma Team
    wins: 40%..60%
  - match: Line Infantry vs Rangers
    margin: -15%..15%
change:
  Heavy Guard.models: 3..10
  Line Infantry.models: 5..20
  Rangers.skill: 2..5
