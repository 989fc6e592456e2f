import { BUILD_SCHEMA } from "../builds/schema.js";
import { LIMITS } from "../limits.js";
import { BUILT_IN_EVENTS } from "../program.js";
import { FORMULA, keys, named, SCRIPT, type Schema, TEXT } from "../schema-parts.js";
import { STAT_TYPES } from "./sections/keys.js";

const NUMBER: Schema = { type: ["number", "string"], pattern: "^[-+]?[0-9.]" };
const WORDS: Schema = { type: "array", items: TEXT, minItems: 1 };
const ALIASES: Schema = { type: ["array", "string", "null"], items: TEXT };

const ONE_OR_MORE: Schema = { anyOf: [TEXT, WORDS] };

const FILE: Record<string, Schema> = {
  file: { type: "string" },
  sheet: TEXT,
  encoding: { type: "string" },
  headings: WORDS,
  name: ONE_OR_MORE,
  class: ONE_OR_MORE,
  ignoreColumns: ONE_OR_MORE,
  ignoreNotes: ONE_OR_MORE,
  blanks: ONE_OR_MORE,
  ignoreRows: ONE_OR_MORE,
  hideRows: ONE_OR_MORE,
  keepRows: ONE_OR_MORE,
  skipBadRows: { type: "boolean" },
};

const STAT: Schema = keys(["Key of a stat"], {
  type: { enum: STAT_TYPES },
  oneOf: { anyOf: [WORDS, { type: "string" }] },
  anyOf: { anyOf: [WORDS, { type: "string" }] },
  min: NUMBER,
  max: NUMBER,
  default: { anyOf: [TEXT, { type: "array", items: TEXT }] },
  refill: { type: "string" },
  aliases: ALIASES,
});

const PILE: Schema = keys(
  ["Key of a pile"],
  {
    pile: { type: "string" },
    start: ONE_OR_MORE,
    open: { type: "boolean" },
    refill: { type: "string" },
  },
  ["pile"],
);

const VARS: Schema = named({ anyOf: [FORMULA, PILE] });

const { class: _, ...SHEET_FILE } = FILE;

const SHEET: Schema = keys(["Key of a sheet", "Key of a roster"], {
  stats: named(STAT),
  ...SHEET_FILE,
});

const ABILITY: Schema = keys(
  ["Key of an ability"],
  {
    when: FORMULA,
    do: SCRIPT,
  },
  ["do"],
);

const INITIATIVE: Schema = {
  ...keys(["Key of initiative"], {
    by: FORMULA,
    each: { enum: ["fight", "round"] },
    ties: { enum: ["listed", "random"] },
    wait: FORMULA,
    round: { type: "integer", minimum: 1 },
  }),
  anyOf: [{ required: ["by"] }, { required: ["wait", "round"] }],
};

const EVENT_ORDER: Schema = keys(
  ["Key of eventOrder"],
  {
    by: FORMULA,
    ties: { enum: ["oldest", "random"] },
  },
  ["by"],
);

const EVENT_SCRIPT: Schema = { ...SCRIPT, type: ["string", "null"] };

const EVENTS: Schema = {
  ...keys(["Event"], Object.fromEntries(BUILT_IN_EVENTS.map((name) => [name, EVENT_SCRIPT]))),
  ...named(EVENT_SCRIPT),
};

/** What a class can add to or replace. */
const RULES: Record<string, Schema> = {
  vars: VARS,
  derived: named(FORMULA),
  target: { ...FORMULA, type: "string" },
  turn: SCRIPT,
  actions: named(SCRIPT),
  abilities: named(ABILITY),
  events: EVENTS,
};

const TABLE: Schema = { $ref: "#/definitions/table" };

/** A JSON Schema, with which an editor completes and explains a rulebook's keys. */
export const RULEBOOK_SCHEMA: Schema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "A whowins rulebook",
  ...keys(
    ["Key"],
    {
      format: { const: 1 },
      name: TEXT,
      about: TEXT,
      roster: { anyOf: [{ type: "string" }, keys(["Key of a roster"], FILE)] },
      sheets: named(SHEET),
      stats: named(STAT),
      constants: named(NUMBER),
      tables: named(TABLE),
      shared: VARS,
      health: { type: "string" },
      out: FORMULA,
      rounds: {
        type: "integer",
        minimum: 1,
        maximum: LIMITS.rounds,
      },
      summons: {
        type: "integer",
        minimum: 1,
        maximum: LIMITS.summonSlots,
      },
      sides: {
        ...WORDS,
        minItems: 2,
        maxItems: 2,
      },
      measures: {
        ...named(FORMULA),
        maxProperties: LIMITS.measures,
      },
      aim: FORMULA,
      initiative: { anyOf: [FORMULA, INITIATIVE] },
      front: FORMULA,
      exchange: SCRIPT,
      eventOrder: { anyOf: [FORMULA, EVENT_ORDER] },
      ...RULES,
      classes: named(keys(["Key of a class", "Key"], { aliases: ALIASES, ...RULES })),
      builds: named(BUILD_SCHEMA),
    },
    ["format", "stats", "health"],
  ),
  definitions: {
    table: { type: "object", minProperties: 1, additionalProperties: { anyOf: [NUMBER, TABLE] } },
  },
};
