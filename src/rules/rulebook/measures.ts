import { checkObject, refusal } from "../../core/arguments.js";
import { WhoWinsError } from "../../core/error.js";
import { didYouMean, fold } from "../../core/names.js";
import { quote, shortList } from "../../core/text.js";
import { LIMITS } from "../limits.js";
import type { Measure } from "../model.js";
import { findNamed } from "../name-index.js";
import type { NamedFormula } from "../script/check/scope/declarations.js";
import { parseFormula } from "../script/syntax/parse.js";
import { readCode } from "../yaml/code.js";
import {
  readOptional,
  refuse,
  type YamlEntry,
  type YamlNode,
  type YamlText,
} from "../yaml/node.js";
import type { Source } from "../yaml/source.js";
import { Labels, readEach } from "./sections/names.js";

/** The rulebook's measures, and then those added for a run. One of those replaces its namesake. */
export function readMeasures(
  source: Source,
  node: YamlNode | undefined,
  added: Readonly<Record<string, string>>,
): NamedFormula[] {
  const labels = new Labels();
  const written = readEach(node, "`measures`", (entry) => readMeasure(entry, labels));
  const extra = Object.entries(added).map(([name, formula]) =>
    source.attempt(() => readMeasure(addedEntry(source, name, formula), new Labels())),
  );
  const all = [...written, ...extra].filter((measure) => measure !== null);
  const measures = [...new Map(all.map((measure) => [fold(measure.name), measure])).values()];
  if (measures.length > LIMITS.measures) {
    source.refuse(
      measures[LIMITS.measures].at,
      `There can be at most ${LIMITS.measures} measures. Leave some out.`,
    );
  }
  return measures;
}

/** The aim that is given for a run, or else the rulebook's. */
export function readAim(
  source: Source,
  node: YamlNode | undefined,
  added: string | undefined,
): NamedFormula | null {
  const given = added === undefined ? node : appended(source, "--aim", added)(0, added.length);
  return readOptional(given, (written) => {
    const { text, at } = readCode(written, "formula");
    return { name: text.trim().replace(/\s*\n\s*/g, " "), at, value: parseFormula(written) };
  });
}

/** The index of the measure of this name. */
export function findMeasure(measures: readonly Measure[], name: string): number {
  const index = findNamed(measures, name);
  if (index >= 0) {
    return index;
  }
  const names = measures.map((measure) => measure.name);
  const hint =
    names.length > 0
      ? didYouMean(name, names) || ` The rulebook has ${shortList(names.map(quote), "and")}.`
      : " Add it to the rulebook, under `measures`.";
  throw new WhoWinsError("input", `There is no measure called ${quote(name)}.${hint}`);
}

/** For a program without types, which may pass anything. */
export function checkAddedMeasures(added: Readonly<Record<string, string>>): void {
  checkObject(added, "The option measures");
  for (const [name, formula] of Object.entries(added)) {
    checkFormula(`The measure ${quote(name)}`, formula);
  }
}

export function checkAddedAim(aim: string | undefined): void {
  if (aim !== undefined) {
    checkFormula("The aim", aim);
  }
}

function checkFormula(what: string, formula: unknown): void {
  if (typeof formula !== "string" || formula.length > LIMITS.rulebookBytes) {
    throw refusal(what, "a formula, as text", formula);
  }
}

function readMeasure({ key, value }: YamlEntry, labels: Labels): NamedFormula {
  if (key.text.length > LIMITS.nameLength) {
    refuse(key, `A measure's name can have up to ${LIMITS.nameLength} characters.`);
  }
  const name = labels.claim(key, `the measure ${quote(key.text)}`);
  return { name, at: key.at, value: parseFormula(value) };
}

function addedEntry(source: Source, name: string, formula: string): YamlEntry {
  const line = `${name}=${formula}`;
  const part = appended(source, "--measure", line);
  return { key: part(0, name.length), value: part(name.length + 1, line.length) };
}

/** Adds a line to the source, so that a message can point into it. Gives a way to cut out its parts. */
function appended(
  source: Source,
  origin: string,
  text: string,
): (from: number, to: number) => YamlText {
  const line = text.replace(/[\r\n]/g, " ");
  const start = source.append(origin, line);
  return (from, to) => ({
    kind: "text",
    source,
    at: start + from,
    end: start + to,
    text: line.slice(from, to),
    style: "plain",
  });
}
