# A pulp duel. Dice explode on their top face, each wound makes every later
# roll worse, and a few tokens can turn a bad moment round.
format: 1
name: Wounds
about: Dice explode, wounds drag every roll down, and you choose when to spend your tokens.

stats:
  # A cell such as d8! is rolled again on an 8, and added.
  fighting: { type: dice }
  weapon: { type: dice }
  vigour: { type: dice }
  parry: { min: 2 }
  toughness: { min: 2 }
  # The wounds that it takes to put this fighter out.
  track: { min: 1, default: 1 }
  tokens: { min: 0, default: 0 }

# Each time that a roll beats its mark by this much, it does more.
constants: { raise: 4 }

derived: { penalty: start.track - track }
health: track
initiative: { by: d6, each: round, ties: random }

# The last part of each choose(...) is the habit: never pay to swing again,
# and soak every wound. --play best works out when a token is worth it.
turn: |
  let roll = fighting - penalty
  if roll < foe.parry and tokens > 0 and choose("Swing again", false) {
    tokens -= 1
    roll = fighting - penalty
  }
  if roll >= foe.parry { lands(roll >= foe.parry + raise) }

events:
  # A raise on the swing adds a die to the blow.
  lands(raised): foe.wounded(successes(weapon + if(raised, d6!, 0), foe.toughness))
  wounded(wounds): |
    let soaked = 0
    if wounds > 0 and tokens > 0 and choose("Soak", true) {
      tokens -= 1
      soaked = successes(vigour - penalty, 4)
    }
    track -= clamp(wounds - soaked, 0, track)

actions:
  # One for reaching the mark and one for each raise, up to four.
  successes(roll, mark): return clamp(floor((roll - mark) / raise) + 1, 0, 4)
