format: 1
name: Teams
stats: { hp: , might: , points: , leader: { type: boolean }, boss: { type: boolean } }
health: hp
front: -listed
exchange: |
  let blow = d(might)
  hp -= d(foe.might)
  foe.hp -= blow
builds:
  Band:
    team: { size: 1..3, copies: 2, where: not boss, ordered: true }
    where: count(a in allies where a.leader) <= 1
    cost: points
    maxCost: 50
