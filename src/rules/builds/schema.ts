import { FORMULA, keys, named, type Schema, TEXT } from "../schema-parts.js";

const VALUES: Schema = { type: "array", items: TEXT, minItems: 1 };
const COPIES: Schema = { type: "integer", minimum: 1 };

const OPEN_STAT: Schema = keys(["Key of an open stat"], {
  range: TEXT,
  step: TEXT,
  size: TEXT,
  copies: COPIES,
  of: { anyOf: [TEXT, VALUES] },
  add: TEXT,
  remove: TEXT,
});

const TEAM: Schema = keys(
  ["Key of a team"],
  { size: TEXT, copies: TEXT, where: FORMULA, ordered: { type: "boolean" } },
  ["size"],
);

export const BUILD_SCHEMA: Schema = keys(["Key of a build"], {
  from: TEXT,
  open: named({ anyOf: [TEXT, VALUES, OPEN_STAT] }),
  team: TEAM,
  where: FORMULA,
  cost: FORMULA,
  maxCost: TEXT,
  prices: { type: "string" },
});
