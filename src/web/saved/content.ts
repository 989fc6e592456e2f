import * as v from "valibot";
import { WhoWinsError } from "../../core/error.js";
import type { LabFolder } from "../../rules/folder/folder.js";

// What saved games, links and saved pages hold. They must open for good: add only optional fields.
// Each field holds what was typed, valid or not, so that nothing is lost to a slip.

export const FORMAT = 3;
/** Format 2 lacks only what format 3 added, so one schema reads both. */
export const Format = v.picklist([2, FORMAT]);

const text = v.string();
const flag = v.boolean();

function list<Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> {
  return v.array(item);
}

const SimFighter = v.object({
  class: v.picklist(["Warrior", "Mage", "Rogue"]),
  stats: v.tuple([text, text, text]),
  level: text,
  maxLevel: text,
  gearMultiplier: text,
});

const ArenaFighter = v.object({
  name: text,
  class: v.picklist(["Robot", "Archer", "Cleric"]),
  stats: v.tuple([text, text, text, text]),
});

const WorkbookCell = v.union([text, v.number(), v.object({ shown: text, problem: text })]);

const WorkbookTab = v.object({
  name: text,
  hidden: flag,
  rows: list(list(v.nullish(WorkbookCell, ""))),
  hiddenRows: v.optional(list(v.number())),
  hiddenColumns: v.optional(list(v.number())),
  notices: list(text),
});

const Folder: v.GenericSchema<unknown, LabFolder> = v.object({
  files: list(v.object({ name: text, content: v.union([text, list(WorkbookTab)]) })),
  roster: v.optional(text),
  sheet: v.optional(text),
  skipBadRows: v.optional(flag),
  linked: v.optional(list(v.object({ name: text, file: text, sheet: v.optional(text) }))),
});

export const CONTENTS = {
  "battle-sim": v.object({
    fighters: v.tuple([SimFighter, SimFighter]),
    advantage: flag,
    rank: flag,
    rogue: flag,
    crit: flag,
    seed: text,
  }),
  arena: v.object({
    fighters: v.tuple([ArenaFighter, ArenaFighter]),
    simplified: flag,
    rounds: v.optional(text, "100"),
  }),
  dodgeball: v.object({
    players: text,
    count: text,
    full: flag,
    catch: text,
    hit: text,
    seed: text,
  }),
  lab: Folder,
};

const Play = v.picklist(["habit", "random", "best", "learned"]);

/** How many times as long as usual learned play practises. */
const Budget = v.optional(v.number(), 1);

const HandFight = v.object({
  sides: v.tuple([text, text]),
  seed: text,
  byHand: v.tuple([flag, flag]),
  opponent: Play,
  budget: Budget,
  picks: list(text),
});

export const LabPlace = v.object({
  /** The open tab among the game's files. */
  file: v.optional(text, "roster"),
  question: v.optional(
    v.picklist([
      "odds",
      "fight",
      "why",
      "advice",
      "vary",
      "tournament",
      "goals",
      "builds",
      "prices",
    ]),
    "odds",
  ),
  /** A blank side is the roster's first or second fighter. */
  sides: v.optional(v.tuple([text, text]), ["", ""]),
  vary: v.optional(v.tuple([text, text]), ["", ""]),
  /** The targets that Why tries. Blank is all. */
  only: v.optional(text, ""),
  /** The measure that Vary plots, and Tournament ranks by. Blank is who wins, and null whichever the rules lead with. */
  plot: v.optional(v.nullable(text), null),
  /** What Builds and Prices ask. A blank is the first build, the first role, or not the cheapest. */
  build: v.optional(v.object({ name: text, against: list(text), role: text, cheapest: text }), {
    name: "",
    against: [],
    role: "",
    cheapest: "",
  }),
  seed: v.optional(text, "1"),
  play: v.optional(v.tuple([Play, Play]), ["habit", "habit"]),
  budget: Budget,
  /** How the other side plays, in Advice. */
  against: v.optional(Play, "best"),
  /** The sides that a person plays in Fight. */
  byHand: v.optional(v.tuple([flag, flag]), [false, false]),
  /** How the other side plays against a person. Unset, it keeps its `play`. */
  opponent: v.optional(Play),
  /** The picks so far. Each is an option's name in double quotes, or else its key. */
  picks: v.optional(list(text), []),
  /** The fights that were played by hand and then left, the latest first. */
  earlierFights: v.optional(list(HandFight), []),
});

export type View = keyof typeof CONTENTS;
/** All that can be edited, and undone, in a game of each view. */
export type Contents = { readonly [Name in View]: v.InferOutput<(typeof CONTENTS)[Name]> };
export type HandFight = v.InferOutput<typeof HandFight>;
/** What is being looked at and asked in a game of the lab. Each browser tab has its own. */
export type LabPlace = v.InferOutput<typeof LabPlace>;

export const VIEW_NAMES = Object.keys(CONTENTS) as View[];

/** A game without its history: as it is shared, or before it is saved. */
export interface NamedGame<Name extends View = View> {
  readonly view: Name;
  readonly name: string;
  readonly content: Contents[Name];
  readonly place?: Partial<LabPlace>;
}

/** `what` starts the message of a refusal: "This link". */
export function readStored<Schema extends v.GenericSchema>(
  schema: Schema,
  json: string,
  what: string,
): v.InferOutput<Schema> {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw damaged(what);
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data)) {
    throw tooNew(what);
  }
  const { success, output } = v.safeParse(schema, data, { abortEarly: true });
  if (!success) {
    throw damaged(what);
  }
  return output;
}

export function damaged(what: string): WhoWinsError {
  return new WhoWinsError("input", `${what} is damaged or incomplete, so it cannot be opened.`);
}

export function tooNew(what: string): WhoWinsError {
  return new WhoWinsError("input", `${what} was made by a newer whowins. Upgrade to open it.`);
}
