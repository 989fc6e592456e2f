import { describe, expect, test } from "vitest";
import { fight } from "../../src/lab.js";
import { narrate } from "../../src/report/fight/replay.js";
import { gameWith, played, said } from "./games.js";

// Lists whose counts never change are compiled in another way, so each is tried in both.
describe.each(["", "\nif hp < 0 { pack[weapon] = 0 }"])("reading, before %j", (change) => {
  test.each([
    ["{weapon} {weapon.might} {weapon.kind} {foe.weapon}", "Club 2 blunt nobody"],
    ['{weapon == "club"} {"Bow" == weapon} {foe.weapon == nobody}', "true false true"],
    ['{pack has weapon} {pack has "Bow"} {foe.pack has "Club"}', "true false false"],
    ['{pack["Javelin"]} {pack[weapon]} {pack["Bow"]} {pack[nobody]}', "3 1 0 0"],
    [
      "{pack}/{foe.pack}/{start.pack}",
      "Javelin x3, Club, Arrow x2/none/Javelin x3, Club, Arrow x2",
    ],
    ["{first(pack)} {first(foe.pack)} {count(pack)} {any(foe.pack)}", "Javelin nobody 3 false"],
    ["{highest(w in pack, w.might)} {lowest(w in pack, w.might)}", "Javelin Arrow"],
    ["{highest(w in pack, 1)} {lowest(w in pack where w.might > 1, 1)}", "Javelin Javelin"],
    ["{sum(w in pack, pack[w] * w.might)} {first(w in pack where w.might < 3)}", "13 Club"],
    ['{first(w in pack where w.tags has "light").tags}', "light, thrown"],
    ["{foe[weapon.kind]} {me[first(pack).kind]} {foe.start[weapon.kind]}", "7 2 7"],
    ["{first(traits)} {count(traits)} {any(foe.traits)}", "drain 2 false"],
    ["{sum(a in pack, count(b in pack where b.might > a.might))}", "3"],
    ["{sum(f in foes, count(f.pack)) + sum(f in allies, count(f.pack))}", "3"],
    ['{if(hp > 5, "Bow", weapon).might} {if(hp > 5, nobody, weapon)}', "5 nobody"],
  ])("%s", (text, expected) => {
    expect(said(`say "${text}"${change}`)).toBe(expected);
  });

  test.each([
    ['for w in pack { say "{w} {pack[w]}" }', "Javelin 3|Club 1|Arrow 2"],
    ['for t in traits { say "{t}" }', "drain|slow"],
    ['for t in first(pack).tags where t != "light" { say "{t}" }', "thrown"],
    ['for w in pack where hp > 5 and pack[w] > 0 { hp = 1; say "{w}" }', "Javelin|Club|Arrow"],
    ['for t in traits where hp > 5 { hp = 1; say "{t}" }', "drain|slow"],
    ['for w in pack { say "{w}"; if w == weapon { return } }', "Javelin|Club"],
    ['let who = me\nfor w in who.pack { who = foe; say "{who.pack[w]}" }', "0|0|0"],
    ['weapon = "Bow"; say "{weapon} {start.weapon} {pack[weapon.ammo]}"', "Bow Club 2"],
    ['weapon = weapon.ammo; say "{weapon}"', "nobody"],
    ['let roll = weapon.damage; say "{roll}"', "3"],
  ])("%s", (script, expected) => {
    expect(said(script + change)).toBe(expected);
  });
});

test.each([
  ['pack["Javelin"] -= 1; say "{pack}/{start.pack["Javelin"]}"', "Javelin x2, Club, Arrow x2/3"],
  [
    'pack[weapon] = 0; say "{pack} {pack has weapon} {count(pack)}"',
    "Javelin x3, Arrow x2 false 2",
  ],
  ['pack[weapon] = 0; say "{count(start.pack)} {start.pack has weapon}"', "3 true"],
  ['pack[weapon] = 0; pack[weapon] += 4; say "{pack}"', "Javelin x3, Club x4, Arrow x2"],
  ['for w in pack { pack[w] *= 2 }; say "{pack}"', "Javelin x6, Club x2, Arrow x4"],
  ['pack["Bow"] = 0; foe.pack[weapon] -= 0; say "{foe.pack}"', "none"],
  ['for w in pack { pack[weapon] = 0; say "{w} {pack[w]}" }', "Javelin 3|Club 0|Arrow 2"],
  ['pack[weapon] = 0; for w in pack { pack[weapon] = 1; say "{w}" }', "Javelin|Arrow"],
  ['let held = "Bow"; say "{held.might}"; held = weapon; say "{held}"', "5|Club"],
  ['foe[weapon.kind] -= 3; say "{foe.blunt} {foe.sharp}"', "4 8"],
  [
    'let best = nobody\nfor w in pack { if best == nobody or w.might < best.might { best = w } }\nsay "{best}"',
    "Arrow",
  ],
])("%s", (script, expected) => {
  expect(said(script)).toBe(expected);
});

test("a row is handed to actions and returned from them, also by its name or as nobody", () => {
  const actions = `actions:
  weigh(w): return if(w == nobody, 0, w.might)
  lift(w): return w.might
  spare: |
    if count(pack) == 0 { return nobody }
    return first(pack)
  resist(kind): return me[kind]`;
  const script = `let a = weigh(nobody); let b = weigh(weapon); let c = lift("Bow")
let d = spare(); let e = foe.spare(); let f = foe.resist(d.kind); let g = resist("blunt")
say "{a} {b} {c} {d} {e} {f} {g}"`;
  expect(said(script, actions)).toBe("0 2 5 Javelin nobody 8 1");
});

test("a var that starts as nobody can hold a row, even where it is read first", () => {
  const script = `repeat 2 { if last != nobody { say "{last.might}" }; last = weapon }
say "{best} {javelins} {foe.javelins}"`;
  const vars = `vars:
  last: nobody
  best: highest(w in pack, w.might)
  javelins: pack["Javelin"] + 10 * foe.pack["Javelin"]`;
  expect(said(`${script}\npack[best] = 0`, vars, "Ann", "Bob(pack=Javelin x5)")).toBe(
    "2|Javelin 53 35",
  );
});

test("a var or an action's value that is given as a name is a row, if it is elsewhere", () => {
  const others = `vars:
  held: '"Bow"'
actions:
  pick: |
    if hp > 99 { return weapon }
    return "Arrow"`;
  expect(said('say "{held}"; held = pick(); say "{held.might}"', others)).toBe("Bow|1");
});

test("each copy of a fighter has its own counts", () => {
  const script = 'first(foes).pack["Club"] -= 1\nfor f in foes { say "{f.pack}" }';
  expect(said(script, "", "Ann", "Bob(pack=Club x2; Bow) x2, Ann")).toBe(
    "Club, Bow|Club x2, Bow|Javelin x3, Club, Arrow x2",
  );
});

test("words pick stats, and lists of words can be gone through, without any sheet", () => {
  const rules = `format: 1
stats: { hp: , fireGuard: { aliases: [fire] }, coldIron: , attacks: { anyOf: [fire, Cold Iron] } }
health: hp
turn: |
  for kind in attacks { foe.hp -= 5 - foe[kind] }`;
  const game = gameWith(rules, "name,hp,fire,coldIron,attacks\nA,9,0,0,fire;cold iron\nB,20,1,2,");
  // 4 and 3 a round.
  expect(fight(game, "A", "B")).toMatchObject({ winner: 1, rounds: 3 });
});

test.each([
  ['pack["Club"] -= 2', 'make the count of "Club" in "pack" -1'],
  ['pack["Javelin"] *= 0.5', 'make the count of "Javelin" in "pack" 1.5'],
  ['pack["Bow"] += 1', '"Bow x0"'],
  ["pack[foe.weapon] += 1", "nobody"],
  ["hp = foe.weapon.might", 'no row of "gear"'],
  ["hp = first(foe.pack).damage", 'no row of "gear"'],
  ['if first(foe.traits) == "slow" { hp = 1 }', "no word"],
  ['if random(foe.traits) == "slow" { hp = 1 }', "no word"],
])("%s is a fault", (script, words) => {
  expect(() => played(script)).toThrow(
    expect.objectContaining({ code: "fault", message: expect.stringContaining(words) }),
  );
});

test("a replay shows rows and counts by name", () => {
  const result = played('pack["Javelin"] -= 1\nweapon = "Bow"\nfoe.hp -= 1\npack["Club"] = 0');
  expect(result.fighters[0].start).toMatchObject({
    weapon: "Club",
    pack: "Javelin x3, Club, Arrow x2",
  });
  expect(result.fighters[0].state).toMatchObject({ weapon: "Bow", pack: "Javelin x2, Arrow x2" });
  const [{ sentences, states }] = narrate(result).steps;
  expect(sentences.map(({ text }) => text)).toEqual([
    "Ann's Javelin count goes from 3 to 2.",
    "Ann's weapon goes from Club to Bow.",
    "Bob loses 1 (hp 10 → 9).",
    "Ann's Club count goes from 1 to 0.",
  ]);
  expect(states[0]).toEqual(result.fighters[0].state);
});
