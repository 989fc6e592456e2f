format: 1
name: Wounds
about: Exploding dice, raises and a wound track.
roster: cast.tsv

stats:
  fighting: { type: dice }
  weapon: { type: dice, aliases: [damage] }
  spirit: { type: dice }
  parry: { min: 2 }
  toughness: { min: 2 }
  track: { min: 1, default: 1, aliases: [wounds] }
  wildCard: { type: boolean }

constants:
  raise: 4

vars:
  shaken: false
derived:
  penalty: start.track - track

health: track
initiative: { by: d54, each: round, ties: random }

turn: |
  if shaken and attempt(spirit) >= 4 { shaken = false }
  if shaken { return }
  let roll = attempt(fighting)
  if roll >= foe.parry {
    foe.soak(weapon + if(roll >= foe.parry + raise, d6!, 0))
  }

actions:
  attempt(roll): return if(wildCard, max(roll, d6!), roll) - penalty
  soak(blow): |
    if blow < toughness { return }
    let raises = floor((blow - toughness) / raise)
    track -= min(track, if(shaken, max(1, raises), raises))
    shaken = true
