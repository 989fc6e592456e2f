# What counts as fair, for `whowins check` and `whowins tune`.
format: 1

goals:
  # Storming a keep should be a gamble, and should not pay for itself.
  - match: Vanguard vs Border Keep
    wins: 40%..55%
    measures: { swing: -6..0 }
  - match: Raiders vs Militia
    wins: 35%..50%

change:
  troops.Riders.attack: 2..5
  troops.*.defence: 1..5
  Raiders.caution: { range: 0%..100%, step: 25% }
