import { keys, named, type Schema, TEXT } from "../schema-parts.js";
import { CHANGE_KEYS, GOAL_KEYS, GOALS_FILE_KEYS } from "./parse.js";

function textFor(names: readonly string[]): Record<string, Schema> {
  return Object.fromEntries(names.map((name) => [name, TEXT]));
}

const GOAL: Schema = keys(["Key of a goal"], {
  ...textFor(GOAL_KEYS),
  order: { enum: ["listed", "both"] },
  measures: named(TEXT),
  vary: { anyOf: [TEXT, { type: "array", items: TEXT }] },
  every: { enum: ["fighter", "class"] },
});

/** The keys of a goals file, for the page's editor to complete and explain. */
export const GOALS_SCHEMA: Schema = keys(["Key of a goals file"], {
  ...textFor(GOALS_FILE_KEYS),
  goals: { type: "array", items: GOAL },
  change: named({ anyOf: [TEXT, keys(["Key of a change"], textFor(CHANGE_KEYS))] }),
});
