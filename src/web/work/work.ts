import * as v from "valibot";
import { WhoWinsError } from "../../core/error.js";

// Format 1 of links, saved work and saved pages. It must open for good: add only optional fields.
// Each field holds what was typed, valid or not, so that nothing is lost to a slip.

const FORMAT = 1;
const text = v.string();
const flag = v.boolean();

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

const Roster = v.pipe(
  v.object({
    header: v.pipe(v.array(text), v.readonly()),
    rows: v.pipe(v.array(v.pipe(v.array(text), v.readonly())), v.readonly()),
    separator: v.picklist([",", ";"]),
  }),
  v.check(({ header, rows }) => rows.every((row) => row.length === header.length)),
);

const Work = v.object({
  "battle-sim": v.object({
    fighters: v.tuple([SimFighter, SimFighter]),
    advantage: flag,
    rank: flag,
    rogue: flag,
    crit: flag,
    seed: text,
  }),
  arena: v.object({ fighters: v.tuple([ArenaFighter, ArenaFighter]), simplified: flag }),
  dodgeball: v.object({
    players: text,
    count: text,
    full: flag,
    catch: text,
    hit: text,
    seed: text,
  }),
  lab: v.object({
    rulebook: text,
    roster: Roster,
    goals: v.optional(text, ""),
    file: v.optional(v.picklist(["rulebook", "roster", "goals"]), "roster"),
    question: v.optional(
      v.picklist(["odds", "fight", "why", "vary", "tournament", "goals"]),
      "odds",
    ),
    /** A blank side is the roster's first or second fighter. */
    sides: v.optional(v.tuple([text, text]), ["", ""]),
    vary: v.optional(v.tuple([text, text]), ["", ""]),
    seed: v.optional(text, "1"),
  }),
});

const Parcel = v.object({
  format: v.literal(FORMAT),
  view: v.optional(text, ""),
  work: v.partial(Work),
});

/** Everything that the four views let a person change. */
export type Work = v.InferOutput<typeof Work>;
export type View = keyof Work;
export type LabFile = Work["lab"]["file"];

/** Work as it travels: the parts that someone has touched, and the view to open. */
export type Parcel = Omit<v.InferOutput<typeof Parcel>, "format">;

/** What a view is given: its own part of the work, and the way to change it. */
export interface ViewProps<Name extends View> {
  readonly work: Work[Name];
  readonly change: (changes: Partial<Work[Name]>) => void;
}

export function writeParcel(parcel: Parcel): string {
  return JSON.stringify({ format: FORMAT, ...parcel });
}

/** `what` starts the message of a refusal: "This link". */
export function readParcel(json: string, what: string): Parcel {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw damaged(what);
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data)) {
    throw tooNew(what);
  }
  const { success, output } = v.safeParse(Parcel, data, { abortEarly: true });
  if (!success) {
    throw damaged(what);
  }
  return { view: output.view, work: output.work };
}

export function damaged(what: string): WhoWinsError {
  return new WhoWinsError("input", `${what} is damaged or incomplete, so it cannot be opened.`);
}

export function tooNew(what: string): WhoWinsError {
  return new WhoWinsError("input", `${what} was made by a newer whowins. Upgrade to open it.`);
}
