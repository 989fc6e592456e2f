import { LIMITS } from "../limits.js";
import type { BuiltInEvent } from "../program.js";
import { STAT_TYPES } from "./keys.js";

type Schema = Readonly<Record<string, unknown>>;

const TEXT: Schema = { type: ["string", "number", "boolean"] };
const SCRIPT: Schema = { type: "string" };
const NUMBER: Schema = { type: ["number", "string"], pattern: "^[-+]?[0-9.]" };
const WORDS: Schema = { type: "array", items: TEXT, minItems: 1 };
const ALIASES: Schema = { type: ["array", "string", "null"], items: TEXT };

function described(description: string, schema: Schema): Schema {
  return { description, ...schema };
}

function named(each: Schema): Schema {
  return { type: ["object", "null"], additionalProperties: each };
}

function keys(properties: Record<string, Schema>, required: string[] = []): Schema {
  const type = required.length > 0 ? "object" : ["object", "null"];
  return { type, properties, required, additionalProperties: false };
}

const HEADINGS: Schema = { anyOf: [TEXT, WORDS] };

const FILE: Record<string, Schema> = {
  file: described("A path from this file's folder.", { type: "string" }),
  sheet: described("Which of a workbook's sheets to read, by name or by number.", TEXT),
  name: described("The heading of the names. A list joins several columns.", HEADINGS),
  class: described("The heading of the classes. A list joins several columns.", HEADINGS),
  skipBadRows: described("Whether to go on without bad and repeated rows.", { type: "boolean" }),
};

const STAT: Schema = keys({
  type: described("What a cell holds. The default is integer.", { enum: STAT_TYPES }),
  oneOf: described("A cell holds one of these words, or names one row of this sheet.", {
    anyOf: [WORDS, { type: "string" }],
  }),
  anyOf: described(
    "A cell holds any of these words, or rows of this sheet, or with `abilities`, the fighter's moves.",
    {
      anyOf: [WORDS, { type: "string" }],
    },
  ),
  min: described("The least that the roster may give. It does not bound the fight.", NUMBER),
  max: described("The most that the roster may give. It does not bound the fight.", NUMBER),
  default: described("What a blank cell means.", { anyOf: [TEXT, { type: "array", items: TEXT }] }),
  aliases: described("Other headings that the roster may use for this column.", ALIASES),
});

const { class: _, ...SHEET_FILE } = FILE;

const SHEET: Schema = keys({
  stats: described("The sheet's columns, besides the one of names.", named(STAT)),
  ...SHEET_FILE,
});

const ABILITY: Schema = keys(
  {
    when: described("A condition, without dice. By default the ability is always ready.", TEXT),
    do: described("The ability's script.", SCRIPT),
  },
  ["do"],
);

const INITIATIVE: Schema = {
  ...keys({
    by: described("A formula. The fighter with the higher value acts first.", TEXT),
    each: described("How often it is worked out. The default is fight.", {
      enum: ["fight", "round"],
    }),
    ties: described("Who goes first on a tie. The default is listed.", {
      enum: ["listed", "random"],
    }),
    wait: described("Instead of `by`, a speed gauge: the time between a fighter's turns.", TEXT),
    round: described("With `wait`: how much time a round takes.", { type: "integer", minimum: 1 }),
  }),
  anyOf: [{ required: ["by"] }, { required: ["wait", "round"] }],
};

const EVENT_ORDER: Schema = keys(
  {
    by: described("A formula, without dice. The highest fighter's event runs next.", TEXT),
    ties: described("Which event runs on a tie. The default is oldest.", {
      enum: ["oldest", "random"],
    }),
  },
  ["by"],
);

const EVENT_SCRIPT: Schema = { type: ["string", "null"] };

const EVENTS: Schema = {
  ...named(EVENT_SCRIPT),
  properties: {
    start: described("For each fighter, standing or not, as it enters the fight.", EVENT_SCRIPT),
    roundStart: described("For each fighter who stands, as a round starts.", EVENT_SCRIPT),
    roundEnd: described("For each fighter who stands, as a round ends.", EVENT_SCRIPT),
    turnStart: described("Before the fighter's turn.", EVENT_SCRIPT),
    turnEnd: described("After the fighter's turn, if it stands.", EVENT_SCRIPT),
    turnWhileOut: described("Instead of a turn, for a fighter who is out.", EVENT_SCRIPT),
    falls: described("For a fighter who stood, and is now out.", EVENT_SCRIPT),
    nextWave: described("For each fighter who stands, as a wave enters.", EVENT_SCRIPT),
  } satisfies Record<BuiltInEvent, Schema>,
};

/** What a class can add to or replace. */
const RULES: Record<string, Schema> = {
  vars: described("Each fighter's extra state, as `name: starting formula`.", named(TEXT)),
  derived: described("Values worked out at each read, as `name: formula`.", named(TEXT)),
  target: described("Who `foe` is for a turn. The default is first(foes).", SCRIPT),
  turn: described("The script for one fighter's turn. Start several lines with |.", SCRIPT),
  actions: described("Named scripts, as `name:` or `name(a, b):`.", named(SCRIPT)),
  abilities: described("What useAbility() tries, in order of priority.", named(ABILITY)),
  events: described("Scripts that wait their time: built-in events, and your own.", EVENTS),
};

const TABLE: Schema = { $ref: "#/definitions/table" };

/** A JSON Schema, with which an editor completes and explains a rulebook's keys. */
export const RULEBOOK_SCHEMA: Schema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "A whowins rulebook",
  ...keys(
    {
      format: described("The version of the rulebook language.", { const: 1 }),
      name: described("The game's name.", TEXT),
      about: described("What the game is, in a sentence.", TEXT),
      roster: described("The default roster: a path from this file, or how to find and read it.", {
        anyOf: [{ type: "string" }, keys(FILE)],
      }),
      sheets: described(
        "Tables of weapons, moves or units, whose rows a stat can name.",
        named(SHEET),
      ),
      stats: described("The roster's columns.", named(STAT)),
      constants: described("Named numbers, such as 5, 25% or 1/16.", named(NUMBER)),
      tables: described("Numbers to look up, as in chart[element][foe.element].", named(TABLE)),
      shared: described(
        "Vars of which each side has one, as `name: starting number`.",
        named(TEXT),
      ),
      health: described("The stat, var or derived value that is a fighter's life.", {
        type: "string",
      }),
      out: described("When a fighter is out. By default, at 0 health or less.", TEXT),
      rounds: described("Nobody wins a fight that is still going after this many rounds.", {
        type: "integer",
        minimum: 1,
        maximum: LIMITS.rounds,
      }),
      summons: described("How many fighters from summon(...) each side can have at once.", {
        type: "integer",
        minimum: 1,
        maximum: LIMITS.summonSlots,
      }),
      sides: described("Two roles that cannot be swapped, as in [attacker, defender].", {
        ...WORDS,
        minItems: 2,
        maxItems: 2,
      }),
      measures: described("Numbers read as a fight ends, as `name: formula`.", {
        ...named(TEXT),
        maxProperties: LIMITS.measures,
      }),
      initiative: described("Who acts first: a formula, or `by`, or a speed gauge.", {
        anyOf: [TEXT, INITIATIVE],
      }),
      exchange: described("Instead of `turn`: one script a round, for both sides at once.", SCRIPT),
      eventOrder: described("Which waiting event runs next. By default, the oldest.", {
        anyOf: [TEXT, EVENT_ORDER],
      }),
      ...RULES,
      classes: described(
        "Kinds of fighter, each with rules of its own. The roster then has a class column.",
        named(
          keys({ aliases: described("Other names that the roster may use.", ALIASES), ...RULES }),
        ),
      ),
    },
    ["format", "stats", "health"],
  ),
  definitions: {
    table: { type: "object", minProperties: 1, additionalProperties: { anyOf: [NUMBER, TABLE] } },
  },
};
