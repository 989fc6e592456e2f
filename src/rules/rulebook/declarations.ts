import { nearest } from "../../core/names.js";
import { LIMITS } from "../limits.js";
import type { Constant, Stat } from "../model.js";
import type { Declarations, DeclaredClass, StatPlace } from "../script/check/scope/declarations.js";
import { Words } from "../script/check/scope/words.js";
import { parseFormula } from "../script/syntax/parse.js";
import type { FormulaSyntax, Name } from "../script/syntax/syntax.js";
import { placesOf } from "../yaml/code.js";
import { readOptional, refuse, type YamlEntry, type YamlNode } from "../yaml/node.js";
import { abandon } from "../yaml/source.js";
import { readEntries, readNumber, readText } from "../yaml/values.js";
import { readClasses, readRules, readVars } from "./sections/classes.js";
import { checkEventNames, readEventOrder } from "./sections/events.js";
import type { InitiativeSettings } from "./sections/initiative.js";
import { RULEBOOK_KEYS, type RulebookKeys } from "./sections/keys.js";
import { readEach, ValueNames } from "./sections/names.js";
import { readName } from "./sections/piles.js";
import { readSheets } from "./sections/sheets.js";
import { readStats } from "./sections/stats.js";
import { readLookupTable } from "./sections/tables.js";

const REQUIRED = {
  stats: "`stats`, the roster's columns, as in `stats: { hp: }`",
  health: "`health`, the stat that is a fighter's life, as in `health: hp`",
  turn: "a `turn` or an `exchange`, the script of what a fighter does, as in `turn: foe.hp -= d6`",
} as const;

export function readDeclarations(
  root: YamlNode,
  keys: RulebookKeys,
  { by: initiative, gauge }: Pick<InitiativeSettings, "by" | "gauge">,
): Omit<Declarations, "measures" | "aim" | "summonSlots"> {
  const { source } = root;
  const names = new ValueNames();
  if (gauge) {
    names.claim(gauge.key, "speed gauge");
  }
  const words = new Words();
  // The first spelling of a word is the one shown, and a class's matters most.
  const classNames = readEach(keys.classes, "`classes`", ({ key }) =>
    words.declare(key.text.trim().normalize("NFC")),
  );
  const hasClasses = classNames.length > 0;
  const statNames = readEach(keys.stats, "`stats`", (entry) => ({
    ...entry,
    name: names.claim(entry.key, "stat"),
  }));
  const constants = readEach(keys.constants, "`constants`", (entry) => readConstant(entry, names));
  const tables = readEach(
    keys.tables,
    "`tables`",
    ({ key, value }) => [names.claim(key, "table"), readLookupTable(value)] as const,
  );
  const turn = keys.exchange ?? keys.turn;
  const sharedVars = readVars(keys.shared, "`shared`", (key) => names.claim(key, "shared var"));
  const rules = readRules({ ...keys, turn }, names, words);
  const common = { ...rules, vars: new Map([...sharedVars, ...rules.vars]) };
  const shared = withWait(common, gauge);
  const classes = hasClasses
    ? readClasses(keys.classes, common, {
        names,
        words,
        turn: keys.exchange ? "exchange" : turn ? "shared" : "own",
      }).map((declared) => withWait(declared, gauge))
    : [shared];
  checkEventNames(source, classes, keys.exchange !== undefined);
  const abilities = new Set(
    [shared, ...classes].flatMap((it) => it.abilities.map(({ name }) => name)),
  );
  const sheets = readSheets(keys.sheets, { words, abilities: [...abilities] });
  const stats = readStats(statNames, { words, abilities: [...abilities], hasClasses, sheets });
  const out = readOptional(keys.out, parseFormula);

  reportMissing(root, { stats: keys.stats, health: keys.health, turn: turn ?? hasClasses });
  const life = readText(keys.health ?? abandon(), "`health`");
  const health = { name: life.text.trim().normalize("NFC"), at: life.at };
  const fields = numberFields(keys.stats ?? root, stats, [shared, ...classes]);
  return {
    source,
    words,
    sheets,
    stats,
    statPlaces: new Map(statNames.map((entry) => [entry.name, placeOfStat(entry)])),
    fields,
    constants,
    tables: new Map(tables),
    sharedVars,
    shared,
    classes,
    health,
    out: out ?? atZero(health),
    front: readOptional(keys.front, parseFormula),
    initiative,
    gauge,
    exchange: keys.exchange !== undefined,
    eventOrder: readOptional(keys.eventOrder, readEventOrder),
  };
}

function placeOfStat({ key, value }: YamlEntry): StatPlace {
  const entry = value.kind === "map" && value.entries.find((it) => it.key.text === "refill");
  const refill = entry ? readOptional(entry.value, (it) => readName(it, "`refill`")) : null;
  return { at: key.at, refill };
}

/** Under a gauge, `wait` is a class's last var, since the others are set before it. */
function withWait(declared: DeclaredClass, gauge: Declarations["gauge"]): DeclaredClass {
  if (!gauge) {
    return declared;
  }
  const { text: name, at } = gauge.key;
  const value: FormulaSyntax = { kind: "number", at, value: 0 };
  return { ...declared, vars: new Map(declared.vars).set(name, { name, at, value }) };
}

function reportMissing(root: YamlNode, given: Record<keyof typeof REQUIRED, unknown>): void {
  // A misspelt key has been reported already, with the right spelling.
  const written = readEntries(root, "A rulebook").map(
    ({ key }) => nearest(key.text, RULEBOOK_KEYS)[0],
  );
  const missing = (["stats", "health", "turn"] as const).filter(
    (key) => !given[key] && !written.includes(key),
  );
  if (missing.length > 0) {
    const needs = missing.map((key) => REQUIRED[key]).join("; and ");
    root.source.report(root.source.text.trimEnd().length, `The rulebook still needs ${needs}.`);
  }
}

function readConstant({ key, value: node }: YamlEntry, names: ValueNames): Constant {
  const name = names.claim(key, "constant");
  const value = readNumber(node, "A constant", " For a formula, use `derived`.");
  const written = readText(node, "A constant");
  const places = placesOf(written);
  return { name, value, span: [places[written.text.search(/\S/)], places[written.text.length]] };
}

function numberFields(
  node: YamlNode,
  stats: readonly Stat[],
  classes: readonly DeclaredClass[],
): Map<string, number> {
  const fields = new Map<string, number>();
  const declared = [
    ...stats.map(({ name }) => ({ name, at: node.at })),
    ...classes.flatMap(({ vars }) => [...vars.values()]),
  ];
  for (const { name, at } of declared) {
    fields.set(name, fields.get(name) ?? fields.size);
    if (fields.size > LIMITS.fields) {
      refuse({ ...node, at }, `A rulebook can have at most ${LIMITS.fields} stats and vars.`);
    }
  }
  return fields;
}

function atZero({ name, at }: Name): FormulaSyntax {
  return {
    kind: "binary",
    at,
    operator: "<=",
    left: { kind: "name", at, name },
    right: { kind: "number", at, value: 0 },
  };
}
