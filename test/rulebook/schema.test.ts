import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { RULEBOOK_SCHEMA } from "../../src/rules/rulebook/schema.js";
import * as KEYS from "../../src/rules/rulebook/sections/keys.js";
import { BUILT_INS, book } from "./load.js";

const schema = JSON.parse(JSON.stringify(RULEBOOK_SCHEMA));
const fits = new Ajv({ allowUnionTypes: true }).compile(schema);
const { stats, classes, abilities, initiative, eventOrder, roster } = schema.properties;

test.each([
  ["a rulebook", schema, KEYS.RULEBOOK_KEYS],
  ["a stat", stats.additionalProperties, KEYS.STAT_KEYS],
  ["a class", classes.additionalProperties, KEYS.CLASS_KEYS],
  ["an ability", abilities.additionalProperties, KEYS.ABILITY_KEYS],
  ["the roster", roster.anyOf[1], KEYS.FILE_KEYS],
  ["initiative", initiative.anyOf[1], KEYS.INITIATIVE_KEYS],
  ["eventOrder", eventOrder.anyOf[1], KEYS.EVENT_ORDER_KEYS],
])("the schema of %s has the keys that the loader takes", (_, part, keys) => {
  expect(Object.keys(part.properties).sort()).toEqual([...keys].sort());
});

test.each(BUILT_INS)("$name fits the schema", ({ text }) => {
  expect(fits(parse(text)), JSON.stringify(fits.errors)).toBe(true);
});

test.each(["round: 3", "stats: { hp: { type: int } }", "abilities: { A: { when: true } }"])(
  "%s does not fit",
  (lines) => {
    expect(fits(parse(book(lines)))).toBe(false);
  },
);
