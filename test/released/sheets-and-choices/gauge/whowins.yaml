# A console RPG. There is no turn order: each fighter's gauge fills at its
# own speed. Plain attacks earn the side focus, which its skills spend.
format: 1
name: Gauge
about: The fast act more often, heavy blows delay their victim, and a side shares its skill points.

stats:
  hp: { min: 1 }
  attack: { min: 1, aliases: [atk] }
  defence: { min: 0, aliases: [def] }
  speed: { min: 1, aliases: [spd] }
  # Its skills, from those below, in the order in which it tries them.
  skills: { anyOf: abilities, default: none }

constants:
  maxFocus: 5
  critChance: 15%
  delay: 40

# Each side has one of these, whoever of it is acting.
shared: { focus: 2 }
health: hp

# After its turn a fighter waits this long, and the shortest wait acts
# next. At speed 100 that is once a round.
initiative: { wait: 10000 / speed, round: 100 }
target: lowest(e in foes, e.hp)

turn: |
  if not useAbility() {
    foe.suffer(attack * if(chance(critChance), 2, 1))
    focus = min(maxFocus, focus + 1)
  }

actions:
  suffer(power): hp = max(0, hp - max(1, floor(power) - defence))

abilities:
  Mend:
    when: focus >= 1 and any(a in allies where a.hp < a.start.hp / 2)
    do: |
      focus -= 1
      let patient = lowest(a in allies, a.hp / a.start.hp)
      patient.hp = min(patient.start.hp, patient.hp + 2 * attack)
  Stagger:
    when: focus >= 2
    do: |
      focus -= 2
      foe.suffer(attack * 150%)
      if chance(75%) { foe.wait += delay }
  # The strongest ally acts at once.
  Spur:
    when: focus >= 2 and count(allies) > 1
    do: |
      focus -= 2
      let friend = highest(a in allies where a != me, a.attack)
      friend.wait = 0
  Tempest:
    when: focus >= 3
    do: |
      focus -= 3
      for e in foes { e.suffer(attack * 125%) }
