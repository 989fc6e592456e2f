import { expect, test } from "vitest";
import { parseRulebook } from "../../src/rules/rulebook/parse.js";
import { book, expectRefusal, turn } from "./load.js";

test.each([
  ["foe.hp §=- speed", "write -= with the sign first"],
  ["hp §=+1", "write += with the sign first"],
  ["if hp < §50% { hp += 1 }", "`50% * start.hp`"],
  ["foe.hp -= speed + §10%", "just the number 0.1"],
  ["hp += §7%", "`7% * start.hp`"],
])("%s would run, but not as it reads, so it is refused", (script, words) => {
  expectRefusal(turn(script), words);
});

test.each(["hp = -speed", "hp=-1", "hp *= 200%", "if hp < 50% * start.hp { hp += 1 }"])(
  "%s reads as it runs",
  (script) => {
    expect(() => parseRulebook(turn(script))).not.toThrow();
  },
);

test.each([
  ["foe§'s hp -= 1", "`foe.hp`"],
  ["foe §hp -= 1", "`foe.hp`"],
  ["§foe.hp - speed", "write -= instead of -"],
  ["§damage = 2", "`let damage = ...`"],
  ["hp = §maxHp", "`start.hp`"],
  ["hp = max §hp", "`start.hp`"],
  ["hp = §RANDBETWEEN(1, 6)", "`between(1, 6)`"],
  ["hp = §ROUNDDOWN(hp / 2, 0)", "`floor(x)`"],
  ["if hp < 5 §then hp += 1", "`if hp < 5 { hp += 1 }`"],
  ["if flying { hp += 1 }\notherwise §{ hp -= 1 }", "Write `else`"],
  ["if §and(flying, flying) { hp += 1 }", "go between their conditions"],
  ['if element == "fire" or §"water" { hp += 1 }', 'or element == "water"'],
  ["Deal §3 damage to the foe", "like a sentence"],
])("%j, from a spreadsheet or plain English, is told what to write", (script, words) => {
  expectRefusal(turn(script), words);
});

test.each([
  [book("target: lowest §hp"), "`lowest(e in foes, e.hp)`"],
  [book("target: §random"), "`random(foes)`"],
  [book("constants:\n  §power = 5"), "a colon instead of the ="],
  [book("stats:\n  §hp\n  speed"), "a colon after each name"],
  [book("stats:\n  hp:\n   §speed:"), "indented too far"],
  [`§\`\`\`yaml\n${book()}\`\`\`\n`, "Remove the ``` lines"],
  [book().replace("format: 1", "format:§\u00a01"), "special kind of space"],
])("the slip in file %# is named", (text, words) => {
  expectRefusal(text, words);
});
