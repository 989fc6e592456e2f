import { quote } from "../../../core/text.js";
import { LIMITS } from "../../limits.js";
import type {
  DeclaredAbility,
  DeclaredClass,
  Definition,
  NamedFormula,
} from "../../script/check/scope/declarations.js";
import type { Words } from "../../script/check/scope/words.js";
import { problemWithCallName } from "../../script/syntax/names.js";
import { parseFormula, parseHeading, parseScript } from "../../script/syntax/parse.js";
import type { Name } from "../../script/syntax/syntax.js";
import { readOptional, refuse, type YamlNode, type YamlText } from "../../yaml/node.js";
import { readKeys } from "../../yaml/values.js";
import { joinEvents, readEvents } from "./events.js";
import { ABILITY_KEYS, CLASS_KEYS } from "./keys.js";
import { Labels, readEach, ValueNames } from "./names.js";
import { readVarValue } from "./piles.js";

type ClassKeys = Partial<Record<(typeof CLASS_KEYS)[number], YamlNode>>;

/** The rules that a rulebook's top level and each of its classes can both hold. */
export function readRules(keys: ClassKeys, names: ValueNames, words: Words): DeclaredClass {
  const vars = readVars(keys.vars, "`vars`", (key) => names.claim(key, "var"));
  const derived = readEach(
    keys.derived,
    "`derived`",
    ({ key, value }): Definition => ({
      name: names.claim(key, "derived value"),
      at: key.at,
      parameters: [],
      body: [{ kind: "return", at: value.at, value: parseFormula(value) }],
    }),
  );
  return {
    name: null,
    aliases: [],
    vars,
    derived: byName(derived),
    actions: readActions(keys.actions),
    abilities: readAbilities(keys.abilities, words),
    events: readEvents(keys.events),
    target: readOptional(keys.target, parseFormula),
    turn: readOptional(keys.turn, parseScript),
  };
}

export function readVars(
  node: YamlNode | undefined,
  what: string,
  claim: (key: YamlText) => string,
): Map<string, NamedFormula> {
  return byName(
    readEach(node, what, ({ key, value }) => ({
      name: claim(key),
      at: key.at,
      value: readVarValue(value),
    })),
  );
}

export function readClasses(
  node: YamlNode | undefined,
  shared: DeclaredClass,
  context: {
    readonly names: ValueNames;
    readonly words: Words;
    readonly turn: "shared" | "own" | "exchange";
  },
): DeclaredClass[] {
  const labels = new Labels();
  let count = 0;
  return readEach(node, "`classes`", ({ key, value }) => {
    if (++count > LIMITS.classes) {
      key.source.stop(key.at, `A rulebook can have at most ${LIMITS.classes} classes.`);
    }
    const owner = `the class ${quote(key.text)}`;
    const name = context.words.declare(labels.claim(key, owner));
    const keys = readKeys(value, "A class", CLASS_KEYS);
    const own = readRules(keys, new ValueNames(context.names), context.words);
    if (keys.turn && context.turn === "exchange") {
      refuse(
        keys.turn,
        "With an `exchange`, fighters have no turns. Call an action from it, which this class can replace.",
      );
    }
    if (!keys.turn && context.turn === "own") {
      refuse(
        key,
        `The class ${quote(name)} has no \`turn\`. Give it one, or write a shared one outside \`classes\`.`,
      );
    }
    return {
      name,
      aliases: labels.claimAliases(keys.aliases, owner),
      vars: new Map([...shared.vars, ...own.vars]),
      derived: new Map([...shared.derived, ...own.derived]),
      actions: new Map([...shared.actions, ...own.actions]),
      abilities: [...own.abilities, ...shared.abilities],
      events: joinEvents(key.source, shared.events, own.events),
      target: own.target ?? shared.target,
      turn: own.turn ?? shared.turn,
    };
  });
}

function byName<T extends Name>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.name, item]));
}

function readActions(node: YamlNode | undefined): Map<string, Definition> {
  const names = new Set<string>();
  const actions = readEach(node, "`actions`", ({ key, value }) => {
    const heading = parseHeading(key);
    const { name } = heading;
    const problem = problemWithCallName(name);
    if (problem) {
      refuse(key, problem);
    }
    if (names.has(name)) {
      refuse(key, `There is already an action called ${quote(name)}. Choose another name.`);
    }
    names.add(name);
    return { ...heading, body: parseScript(value) };
  });
  return byName(actions);
}

function readAbilities(node: YamlNode | undefined, words: Words): DeclaredAbility[] {
  const labels = new Labels();
  return readEach(node, "`abilities`", ({ key, value }) => {
    const name = words.declare(labels.claim(key, `the ability ${quote(key.text)}`));
    const needsDo = `The ability ${quote(name)} needs \`do:\` and a script below its name, and may have \`when:\` and a condition.`;
    if (value.kind !== "map") {
      refuse(key, needsDo);
    }
    const keys = readKeys(value, "An ability", ABILITY_KEYS);
    const when = readOptional(keys.when, parseFormula);
    return { name, at: key.at, when, body: parseScript(keys.do ?? refuse(key, needsDo)) };
  });
}
