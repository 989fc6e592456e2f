format: 1
name: Volley
about: Roll to hit, to wound and to save, for squads that fire at once.
roster: squads.csv

stats:
  models: { min: 1, aliases: [size] }
  shots: { min: 1, aliases: [a] }
  skill: { min: 2, max: 6, aliases: [bs] }
  strength: { min: 1, aliases: [s] }
  pierce: { max: 0, default: 0, aliases: [ap] }
  damage: { min: 1, default: 1, aliases: [d] }
  toughness: { min: 1, aliases: [t] }
  wounds: { min: 1, aliases: [w] }
  save: { min: 2, max: 7, aliases: [sv] }
  rules: { anyOf: [cover, twin-linked], default: none, aliases: [special rules] }

vars:
  life: models * wounds
derived:
  alive: ceil(life / wounds)
health: life
rounds: 5

exchange: |
  let mine = volley()
  let theirs = foe.volley()
  foe.suffer(mine, damage)
  suffer(theirs, foe.damage)

actions:
  volley: |
    let struck = hits(pool(alive * shots, 6), skill)
    let needed = toWound()
    let wounded = hits(pool(struck, 6), needed)
    if rules has "twin-linked" {
      wounded += hits(pool(struck - wounded, 6), needed)
    }
    let saved = foe.save - pierce - if(foe.rules has "cover", 1, 0)
    return wounded - hits(pool(wounded, 6), max(2, saved))
  toWound: |
    if strength >= 2 * foe.toughness { return 2 }
    if strength > foe.toughness { return 3 }
    if strength == foe.toughness { return 4 }
    return if(2 * strength <= foe.toughness, 6, 5)
  suffer(blows, each): |
    repeat blows {
      if life > 0 { life -= min(each, mod(life - 1, wounds) + 1) }
    }
