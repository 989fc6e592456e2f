import { describe, expect, test } from "vitest";
import { parseSide } from "../../src/rules/game/side.js";
import { gameOf } from "../lab.js";

describe("a side in waves", () => {
  const roster = 'name,hp\nRat,1\nWolf,2\nNow and Then,3\n"Then, Again",4\nAthena,5';
  const game = gameOf("turn: foe.hp -= 1", roster);

  test.each([
    ["Rat x2, Wolf then Wolf", "Rat x2, Wolf then Wolf", [0, 0, 0, 1]],
    ["rat, THEN wolf(hp=9)then athena", "Rat then Wolf(hp=9) then Athena", [0, 1, 2]],
    ["Now and Then then Then, Again", "Now and Then then Then, Again", [0, 1]],
    ["Now and Then, Rat", "Now and Then, Rat", [0, 0]],
  ])("%s", (text, name, waves) => {
    const side = parseSide(game, text);
    expect(side.name).toBe(name);
    expect(side.members.map(({ wave = 0 }) => wave)).toEqual(waves);
  });

  test("then does not split a variant's brackets", () => {
    const rules = "stats: { hp: , mood: { oneOf: [calm, now then] } }\nturn: foe.hp -= 1";
    const moody = gameOf(rules, "name,hp,mood\nRat,1,calm");
    expect(parseSide(moody, "Rat(mood=now then) then Rat").members).toHaveLength(2);
  });

  test.each([
    ["Rat then", "a wave is empty"],
    ["then Rat", "a wave is empty"],
    ["Rat then then Wolf", "a wave is empty"],
    ["Rat then Wulf", 'Did you mean "Wolf"?'],
    ["Rat x60 then Wolf x41", "at most 100 fighters"],
  ])("%s is refused", (text, message) => {
    expect(() => parseSide(game, text)).toThrow(message);
  });
});

describe("summon", () => {
  const roster = "name,hp\nWitch,5\nCat,1";

  test.each([
    ['turn: summon("Cat")', "Add a line such as `summons: 4`"],
    ["summons: 0\nturn: hp = 0", "a whole number from 1 to 49"],
    ["summons: [Cat]\nturn: hp = 0", "A script says who"],
    ["summons: 1\nturn: summon(Cat)", 'as in `summon("Cat")`'],
    ["summons: 1\nturn: summon(me)", "but this is a fighter"],
    ['summons: 1\nturn: summon("Cat", 2)', "takes 1 value"],
    ['summons: 1\nturn: summon("Catt")', 'No fighter is called "Catt". Did you mean "Cat"?'],
    ['summons: 1\ntarget: summon("Cat")\nturn: hp = 0', "may only look at the fight"],
    ["summons: 1\nvars: { pet: 'summon(\"Cat\")' }\nturn: hp = 0", "may only look at the fight"],
  ])("%j is refused", (rules, message) => {
    expect(() => gameOf(rules, roster)).toThrow(message);
  });

  test("every word that a stat can be must name a fighter", () => {
    const rules = "stats: { hp: , pet: { oneOf: [Cat, Owl] } }\nsummons: 1\nturn: summon(pet)";
    expect(() => gameOf(rules, "name,hp,pet\nCat,1,Cat")).toThrow('"pet" can be "Owl"');
  });

  test("a side may summon what its fighters can, and what those can", () => {
    const rules = `summons: 1
turn: foe.hp -= 1
classes:
  Plain:
  Hen: { turn: 'summon("Egg")' }
  Egg: { turn: 'summon("Chick")' }`;
    const game = gameOf(rules, "name,class,hp\nHen,Hen,1\nEgg,Egg,1\nChick,Plain,1");
    const summons = (text: string) =>
      parseSide(game, text).members.flatMap((it) => it.summonedAs ?? []);
    expect(["Hen", "Chick then Egg", "Chick"].map(summons)).toEqual([
      ["Egg", "Chick"],
      ["Chick"],
      [],
    ]);
  });

  test("a rulebook's own action hides it", () => {
    expect(() => gameOf("actions: { summon: hp += 1 }\nturn: summon()", roster)).not.toThrow();
  });
});
