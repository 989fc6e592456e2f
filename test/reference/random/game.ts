// Seeded random games, each small enough for the reference to solve.
import { stringify } from "yaml";
import { cardCells, cardKeys, cardRows } from "./cards.js";
import { habit, plain } from "./formulas.js";
import { block } from "./scripts.js";
import { Writer } from "./writer.js";

/** No random script tells later rounds from this one, and nor does the engine's best play. */
const LAST_DISTINCT_ROUND = 4;
const HUES = ["red", "blue"];
const TURN_EVENTS = ["turnStart", "turnEnd", "turnWhileOut"];
const OTHER_EVENTS = ["start", "roundStart", "roundEnd", "falls", "falls"];

/** What a game may use, besides what every game does. `rounds` is reading `roundNumber`,
 * and `losses` lets cards leave play and be made. */
export const PARTS = [
  "sheets",
  "teams",
  "rounds",
  "small",
  "endings",
  "events",
  "gauge",
  "summons",
  "waves",
  "choices",
  "secrets",
  "piles",
  "openPiles",
  "losses",
  "front",
  "faces",
];

/** The `say` shows the order in which scripts ran. */
function script(w, ways: number, names: string[], depth: number) {
  w.ways = ways;
  return `say "${w.name("script ")} at {hp}"\n${block(w, names, depth)}`;
}

function builtInEvents(w, count: number, exchange: boolean) {
  const names = [...OTHER_EVENTS, ...(exchange ? [] : TURN_EVENTS), ...w.with("waves", "nextWave")];
  const event = (name: string) => {
    const body = script(w, 3, ["queues", "whoever"], 1);
    const rival = `let whoever = if(any(foes), first(foes), me)`;
    // Otherwise two who fall might raise themselves and fell each other for ever.
    return [
      name,
      `${name === "falls" ? "if chance(50%) { return }\n" : ""}${rival}\n${body}\nsay "done"`,
    ];
  };
  const drawn = Array.from({ length: count }, () => event(w.among(...names)));
  // Only a team fights on while one is out, so chance alone would seldom show this event.
  const ofTeams = exchange ? [] : w.with("teams", "turnWhileOut");
  return Object.fromEntries([...drawn, ...ofTeams.map(event)]);
}

function ping(w) {
  const again = w.among("", `if n > 0 { sendPing(${w.among("foe", "me")}, n - 1) }`);
  return { "ping(n)": `if foe == nobody { return }\n${again}\n${script(w, 2, ["foe", "n"], 0)}` };
}

function eventsOf(w, exchange: boolean) {
  const by = w.among("hp", "charge", "-side", "power");
  return {
    // Through actions, since a script may not read what an event that it calls is yet to change.
    actions: { "sendPing(to, n)": "to.ping(n)", "sendEcho(to)": "to.echo()" },
    events: {
      ...builtInEvents(w, w.upTo(3), exchange),
      ...(w.oneIn(4) ? { "ping(n)": null } : ping(w)),
      echo: "if foe != nobody and chance(25%) { charge = 1 - charge; foe.echo() }",
    },
    eventOrder: [undefined, undefined, by, { by, ties: "random" }][w.upTo(4) - 1],
  };
}

function orderOf(w) {
  const ties = w.among("listed", "random");
  if (w.has("gauge")) {
    const wait = w.among("power + 1", "4.1 - power", "d2", "2 + charge", "2");
    return { wait, round: 1 + w.upTo(2), ties };
  }
  const by = w.among("d2", "power", "power - 2 * charge", "hp");
  return w.oneIn(3) ? undefined : { by, each: w.among("fight", "round"), ties };
}

function targetOf(w) {
  const chosen = w.with("choices", `choose(e in foes${habit(w, "-e.hp")})`);
  return w.oneIn(2) ? undefined : w.among("random(foes)", "highest(e in foes, e.hp)", ...chosen);
}

const SHEET_KEYS = {
  sheets: {
    gear: {
      stats: {
        heft: null,
        sting: { type: "dice" },
        hue: { oneOf: HUES },
        marks: { anyOf: HUES },
        red: null,
        blue: null,
      },
    },
  },
  stats: {
    red: null,
    blue: null,
    held: { oneOf: "gear" },
    pack: { anyOf: "gear" },
    hues: { anyOf: HUES },
  },
  actions: { "use(g)": "if pack has g { pack[g] -= 1; hurt(g.heft) }" },
};

const SUMMON_KEYS = {
  vars: { pet: "nobody" },
  actions: { conjure: 'if charge > 0 { charge = 0; summon("Imp") }' },
};

/** A measure must say which fighter of a team it means, and that it leaves out the fallen. */
function asMeasure(w, formula: string) {
  const foe = w.has("teams") || w.has("waves") ? "first(f in everyone where f.side == 2)" : "foe";
  return formula.replace(/\bfoe\b/g, foe).replace(/a in (foes|allies) where/g, "$& a.standing and");
}

function commonKeys(w, ways: number, exchange: boolean) {
  const usesAbility = w.oneIn(3);
  const turn = script(w, ways / (usesAbility ? 2 : 1), ["foe", "queues"], 2);
  const blow = w.among("foe.hurt(1)", "if chance(50%) { foe.hp -= 1 }", "foe.hp -= d2 - 1", "");
  const told = w.has("events") && w.oneIn(3) ? "; echo()" : "";
  return {
    format: 1,
    stats: { hp: null, power: null, weapon: { type: "dice" }, kind: { oneOf: HUES } },
    constants: { luck: 1 },
    tables: { worth: { red: 2, default: 1 } },
    vars: { charge: w.among("0", "power - 1", "min(1, count(fallen))") },
    derived: { edge: "power + charge", life: w.among("hp * power", "hp + min(hp, charge)") },
    health: w.among("hp", "hp", ...w.with("small", "life")),
    out: w.oneIn(4) ? "hp <= 0 or charge >= hp + power - 1" : undefined,
    ...(exchange ? {} : { initiative: orderOf(w), target: targetOf(w) }),
    [exchange ? "exchange" : "turn"]: `${usesAbility ? "useAbility()\n" : ""}${turn}\n${blow}`,
    actions: {
      "toss(sides)": "return d(sides)",
      "hurt(amount)": `if hp > 0 { hp -= clamp(amount - charge, 0, 2)${told} }`,
      "mend(amount)": "hp = min(start.hp, max(0, hp) + amount)",
    },
    abilities: { Special: { when: `${plain(w, ["foe"])} > 1`, do: script(w, 2, ["foe"], 1) } },
    classes: {
      Plain: null,
      Brute: {
        actions: {
          "hurt(amount)": `if hp > 0 { hp -= clamp(amount, 0, ${w.among("1", "power")}) }`,
        },
        events: w.has("events")
          ? { ...builtInEvents(w, w.upTo(2) - 1, exchange), ...(w.oneIn(2) ? ping(w) : {}) }
          : undefined,
      },
    },
    measures: w.oneIn(3)
      ? undefined
      : {
          told: asMeasure(w, plain(w, ["foe"])),
          other: asMeasure(w, w.among("hp > foe.charge", "foe.life", "sum(a in everyone, a.edge)")),
        },
  };
}

function rulesOf(w, ways: number) {
  const exchange = !w.has("gauge") && w.oneIn(w.has("front") ? 2 : 5);
  const keys = commonKeys(w, ways, exchange);
  const additions = [
    ...w.with("sheets", SHEET_KEYS),
    ...w.with("small", { shared: { pot: w.among("0", "luck") } }),
    ...w.with("piles", cardKeys).map((write) => write(w)),
    ...(w.has("front") ? [{ front: w.among("hp", "charge - listed", "listed", "-power") }] : []),
    ...w.with("summons", SUMMON_KEYS, { summons: w.oneIn(4) ? 2 : 1 }),
    ...w.with("events", eventsOf).map((write) => write(w, exchange)),
  ];
  for (const [key, value] of additions.flatMap(Object.entries)) {
    keys[key] = keys[key] ? { ...keys[key], ...value } : value;
  }
  return stringify(keys, { lineWidth: 0, nullStr: "", aliasDuplicateObjects: false });
}

function csvOf(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n");
}

function rosterOf(w, mostHealth: number) {
  const fighter = (name: string) => ({
    name,
    class: w.among("Plain", "Plain", "Brute"),
    hp: { Imp: 1, Wisp: w.upTo(2) - 1, C: w.upTo(2) }[name] ?? 1 + w.upTo(mostHealth - 1),
    power: w.upTo(2),
    weapon: w.among("d2", "2", "d2+1"),
    kind: w.among(...HUES),
    ...(w.has("faces") && { weapon: w.among("d{1;1;3}", "dF+2", "2d{0;1}kh1") }),
    ...(w.has("piles") && cardCells(w)),
    ...w.with("sheets", {
      red: w.upTo(2),
      blue: w.upTo(2),
      held: w.among("Axe", "Bow", "Club"),
      pack: w.among("", "Bow", "Club x2; Axe", "Axe; Bow x0; Club", "Bow; Club"),
      hues: w.among("", "red", "blue; red"),
    })[0],
  });
  return csvOf(["A", "B", "C", ...w.with("summons", "Imp", "Wisp")].map(fighter));
}

function gearOf(w) {
  const gear = (name: string) => ({
    name,
    heft: w.upTo(3),
    sting: w.among("1", "d2"),
    hue: w.among(...HUES),
    marks: w.among("", "blue", "red; blue"),
    red: w.upTo(2),
    blue: w.upTo(3),
  });
  return csvOf(["Axe", "Bow", "Club"].map(gear));
}

function sidesOf(w) {
  const teams = w.among("A, C v B", "A v C, B", "A v C x2", "C, A v B");
  const waves = w.among(
    "A v C then B",
    "C then A v B",
    "C then A v C then B",
    "A v C then C then C",
  );
  const both = w.among("A, C v C then B", "A v C x2 then C", "C then A, C v B");
  const text = w.has("waves") ? (w.has("teams") ? both : waves) : w.has("teams") ? teams : "A v B";
  return text.split(" v ");
}

/** A game that mixes these `PARTS`. The more fighters it has, the less each of them does. */
export function randomGame(seed: string, parts: string[]) {
  const w = new Writer(seed, parts);
  const crowding = parts.filter((part) =>
    ["teams", "summons", "waves", "events", "gauge"].includes(part),
  ).length;
  return {
    rules: rulesOf(w, [27, 12, 8, 6][crowding] ?? 4),
    roster: rosterOf(w, [4, 3][crowding] ?? 2),
    sheets: {
      ...(w.has("sheets") && { gear: gearOf(w) }),
      ...(w.has("piles") && { cards: csvOf(cardRows(w)) }),
    },
    sides: sidesOf(w),
    rounds: w.upTo(5) <= 1 + crowding ? w.upTo(crowding > 1 ? 3 : 4) : null,
    lastDistinctRound: w.has("rounds") ? LAST_DISTINCT_ROUND : 1,
  };
}
