import { expect, test } from "vitest";
import { odds, parseRulebook } from "../../src/lab.js";
import { gameOf, pair } from "../lab.js";
import { book, expectRefusal, turn } from "../rulebook/load.js";

test.each([
  ['if choose("Go", §d6 > 3) { hp = 1 }', "A habit may not roll"],
  ["let e = choose(e in foes, §d6)", "A habit may not roll"],
  ['let e = choose(e in foes, if(§choose("Go"), 1, 0))', "A habit may not make a choice"],
  ['let e = first(e in foes where §choose("Go"))', "may not make a choice"],
  ['let e = choose(e in foes where §choose("Go"))', "may not make a choice"],
  ["let e = first(e in foes where §useAbility())", "may only look"],
  ['if choose("Go", §3) { hp = 1 }', "yes-or-no"],
  ['let m = choose("slow", §"drain")', "To choose among words"],
  ["let e = choose(§foes, 1)", "Name the option"],
  ["let e = §choose()", "takes a list and a habit"],
  ["let mine = §chooseBoth(m in traits)", "gives two picks"],
  ["let mine, §theirs = choose(m in traits)", "Only the built-in `chooseBoth`"],
  ['let mine, theirs = §chooseBoth("Go")', "range(0, 1)"],
])("%s is refused", (script, words) => {
  expectRefusal(turn(script, "abilities:\n  Rest: { when: hp < 2, do: hp += 1 }"), words);
});

test.each([
  'out: §choose("Give up")',
  "vars:\n  mood: §choose(traits)",
  'measures:\n  m: §choose("Go")',
  "initiative:\n  by: §choose(range(1, 2))",
])("a choice is refused in %s", (lines) => {
  expectRefusal(book(lines), "may not make a choice");
});

test("a choice is refused in a habit even through an action", () => {
  const actions = 'actions:\n  mood(): return choose("Go")';
  expectRefusal(turn('if choose("Run", §mood()) { hp = 1 }', actions), 'through "mood"');
});

const PICK = `actions:
  pick(): return choose(n in range(1, 3), n)
  answer(to): return choose(range(1, 3))
  strike: if choose("Strike") { foe.hp -= 1 }`;

test.each([
  ["let a = pick()\n  let b = foe.pick()", true],
  ["let b = foe.pick()\n  let a = choose(range(1, 2))", true],
  ["if hp > 1 { let a = pick() } else { let b = foe.pick() }", false],
  ["speed = pick()\n  foe.speed = foe.pick()", true],
  ["let a = pick()\n  let b = foe.answer(2)", true],
  ["let a = pick()\n  let b = foe.answer(a + 1)", false],
  ["let b = foe.pick()\n  let a = choose(n in range(1, 3), n - b)", false],
  ["strike()\n  foe.strike()", false],
  ["let a = pick()\n  let b = pick()", false],
  ["let a, b = chooseBoth(range(1, 3))", false],
])("two open picks in one exchange are refused if they seem simultaneous: %s", (script, isSlip) => {
  const load = expect(() =>
    parseRulebook(book(`exchange: |\n  ${script}\n  foe.hp -= 1\n${PICK}`)),
  );
  (isSlip ? load : load.not).toThrow(isSlip ? "chooseBoth" : undefined);
});

test.each([
  ["bets", 'Did you mean "best"'],
  ["best,habit,random", "one for both sides, or one for each"],
  ["me", "whowins fight"],
])("the play %s is refused by odds", async (play, words) => {
  const game = gameOf("turn: foe.hp -= 1", pair(1, 1));
  await expect(odds(game, "A", "B", { play })).rejects.toThrow(words);
});
