# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # Storming a keep should be a gamble, and cost about what it destroys.
  - match: Vanguard vs Border Keep
    wins: 50%..70%
    measures: { swing: -3..3 }
  - match: Raiders vs Militia
    wins: 35%..50%

change:
  troops.Archers.attack: 1..4
  troops.Riders.attack: 2..5
  troops.Towers.defence: 3..5
  Raiders.caution: { range: 0%..100%, step: 25% }
