# What counts as fair, for `whowins check` and `whowins tune`. Add
# --play best to hold the game to them when both sides play well.
format: 1

goals:
  - match: Duellist vs Veteran
    wins: 45%..55%
  - match: Duellist vs Bandit x2
    wins: 80%..

change:
  Duellist.toughness: 4..8
  Veteran.toughness: 5..9
  Duellist.tokens: 1..5
