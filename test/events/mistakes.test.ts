import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { book, expectRefusal, turn } from "../rulebook/load.js";

const HURT = "events:\n  hurt(n): hp -= n";
const GAUGE = "initiative: { wait: 1000 / speed, round: 100 }";

test.each([
  [book("events:\n  turnStart: §foe.hp -= 1"), "`turnStart` has no `foe`"],
  [book("events:\n  §falls(killer): hp = 1"), "is given no values"],
  [book("events:\n  start: §return 1"), "An event has nothing to return"],
  [book("events:\n  §foe: hp = 1"), "the language's own words"],
  [book(`${HURT}\n  §hurt: hp = 1`), "already an event"],
  [book(`${HURT}\nactions:\n  §hurt: hp = 1`), "taken by the event on line"],
  [book("classes:\n  Bomb:\n    events:\n      §fals: hp = 1"), "falls"],
  [book("classes:\n  Bomb:\n    events:\n      §explodes: hp = 1"), "Name it there too"],
  [book(`${HURT}\nclasses:\n  Bomb:\n    events:\n      §hurt: hp = 1`), "takes 1 value"],
  [book("exchange: foe.hp -= 1\nevents:\n  §turnEnd: hp += 1"), "would never come"],
  [book("events:\n  unused: §hpp = 1"), "hp"],
  [turn("§turnEnd()"), "only the fight itself can queue"],
  [turn("foe.§hurt()", HURT), "is given 0"],
  [turn("foe.§hrut(1)", HURT), "hurt"],
  [turn("hp = §hurt(1)", HURT), "so it has no value"],
  [turn("hurt(§pool(2, 6))", "events:\n  hurt(dice):"), "cannot wait in an event"],
  [turn("hurt(flying)", "events:\n  hurt(n): hp -= §n"), "number"],
  [book(`target: §pick()\nactions:\n  pick: hurt(1); return me\n${HURT}`), "changes it"],
  [book("eventOrder: §d6"), "ties: random"],
  [book("eventOrder: §foe.hp"), "has no `foe`"],
  [book("eventOrder: §{ ties: random }"), "needs `by:`"],
  [turn("§endFight()"), "a label in quotes"],
  [turn("endFight(§me)"), "a label in quotes"],
  [turn('endFight("won", §1)'), "fighter"],
  [turn('foe.§endFight("won")'), "with nothing before it"],
  [book("initiative: §{ wait: 10 }"), "needs `round`"],
  [book("initiative: { wait: 10, round: §0.5 }"), "a whole number"],
  [book("initiative: { wait: 10, round: 10, each: §round }"), "no `each` beside it"],
  [book("initiative: { by: 10, round: §10 }"), "needs `wait`"],
  [book(`${GAUGE}\nvars: { §wait: 1 }`), "taken by the speed gauge"],
  [book(`${GAUGE}\nclasses:\n  Slow:\n    vars: { §wait: 1 }`), "taken by the speed gauge"],
  [book(`${GAUGE}\nvars: { early: §wait }`), "before it is set"],
  [book(`${GAUGE}\nout: §wait > 500`), "may not read `wait`"],
  [turn("hp = start.§wait", GAUGE), "has no `start` value"],
])("is refused: %#", expectRefusal);

const BLOCKS = "vars: { blocked: false }\nevents:\n  struck: blocked = chance(50%)";
const HASTE = "vars: { haste: 0 }\nevents:\n  roundStart: haste = d6";

test.each([
  [book("events:\n  turnStart: if flying { flying = false; §return }"), "still takes its turn"],
  [turn("foe.struck()\nif not foe.§blocked { foe.hp -= 1 }", BLOCKS), 'the event "struck"'],
  [turn("if flying { struck() }\nif §blocked { hp += 1 }", BLOCKS), "make it an action"],
  [turn("foe.hurt(2)\nif foe.§hp <= 0 { speed += 1 }", HURT), 'reads "hp" before'],
  [book(`initiative: speed + §haste\n${HASTE}`), "each: round"],
  [book("events:\n  §turnstart: hp -= 1"), "turnStart"],
  [book("events:\n  §onTurnEnd: hp -= 1"), 'Did you mean "turnEnd"'],
  [book("events:\n  §wasHit(n): wasHit(n - 1)"), "Write `wasHit(...)` where it should happen"],
  [book("events:\n  §dies:\nclasses:\n  Bomb:\n    events:\n      dies: hp = 1"), "never happen"],
  [book("actions:\n  §turnStart: hp -= 1"), "move it under `events`"],
  [turn("foe.speed = max(1, foe.speed - 1)", "initiative: §speed"), "`each: fight`"],
])("could be meant in two ways, and is refused: %#", expectRefusal);

test.each([
  book("events:\n  turnStart: if flying { return }; hp -= 1"),
  book("events:\n  turnStart: return"),
  turn("foe.struck()\nif blocked { hp += 1 }", BLOCKS),
  turn("if flying { struck(); return }\nif blocked { hp += 1 }", BLOCKS),
  turn("foe.hp -= 1\nfoe.hurt(1)\nif foe.hp <= 0 { speed += 1 }", HURT),
  book(`initiative: { by: haste, each: round }\n${HASTE}`),
  book("vars: { wait: 0 }\nactions:\n  falls: wait += 1\nturn: falls()"),
  book(`initiative: { by: haste, each: fight }\n${HASTE}`),
  book("initiative: hp"),
  book("initiative: speed\nevents:\n  start: speed += d6"),
  turn('let was = blocked\nstruck()\nsay "{blocked}"\nif was { hp += 1 }', BLOCKS),
  book("events:\n  later:"),
  book(`actions:\n  spare: hurt(1)\n${HURT}`),
])("means what it says, and loads: %#", (text) => {
  expect(() => parseRulebook(text)).not.toThrow();
});
