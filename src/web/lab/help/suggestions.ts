import { GLOSSARY } from "../../../rules/glossary.js";
import { isBuiltInEvent } from "../../../rules/program.js";
import { FORMULA, SCRIPT, type Schema } from "../../../rules/schema-parts.js";
import { childOf, lineageOf, type Outline, type OutlineNode, outlineOf } from "./outline.js";
import { OwnNames } from "./own-names.js";
import { namesInScript } from "./script-names.js";
import { NAME } from "./script-place.js";
import { isCalled, type Suggestion, word } from "./suggestion.js";

/** The word that the cursor touches, and what may stand in its place. */
export interface WordAtCursor {
  readonly from: number;
  readonly to: number;
  /** The likeliest first, and each name once as a value and once as a call. */
  readonly suggestions: readonly Suggestion[];
  /** The innermost key of the language that the word is under. */
  readonly key: Suggestion | null;
}

const SCORE: Suggestion = word("score", "name", "The first side's score: 1, a half or 0.");

const NAME_PART = /[\p{L}\p{M}\p{N}_]/u;

export function wordAt(schema: Schema, text: string, cursor: number): WordAtCursor {
  let [from, to] = [cursor, cursor];
  while (from > 0 && NAME_PART.test(text[from - 1])) {
    from--;
  }
  while (to < text.length && NAME_PART.test(text[to])) {
    to++;
  }
  const before = outlineOf(text.slice(0, from));
  let forms = formsOf(schema);
  let key: Suggestion | null = null;
  for (const node of lineageOf(before.last)) {
    key = keysIn(forms).find(({ name }) => name === node.key) ?? key;
    forms = formsUnder(forms, node.key);
  }
  const isComment = /(^|\s)#/.test(text.slice(text.lastIndexOf("\n", from - 1) + 1, from));
  const all = isComment ? [] : suggestionsAfter(before, forms, text, from);
  const once = new Map(all.toReversed().map((it) => [`${it.name} ${isCalled(it)}`, it]));
  return {
    from,
    to,
    suggestions: all.filter((it) => once.get(`${it.name} ${isCalled(it)}`) === it),
    key,
  };
}

/** The help for the name under the cursor, or else for the key that it is under. */
export function helpAt(schema: Schema, text: string, cursor: number): Suggestion | null {
  const { from, to, suggestions, key } = wordAt(schema, text, cursor);
  const named = suggestions.filter(({ name }) => name === text.slice(from, to));
  return named.find((it) => isCalled(it) === (text[to] === "(")) ?? named[0] ?? key;
}

function suggestionsAfter(
  { last, endsAtKey }: Outline,
  forms: readonly Schema[],
  text: string,
  from: number,
): Suggestion[] {
  const { root } = outlineOf(text);
  const own = new OwnNames(text, root);
  const lineage = lineageOf(last);
  const path = lineage.map(({ key }) => key);
  const className = path[0] === "classes" ? (path[1] ?? null) : null;
  if (endsAtKey && forms.some((form) => form.additionalProperties !== undefined)) {
    const map = lineage.reduce<OutlineNode | undefined>(
      (node, { at }) => node?.children.find((child) => child.at === at),
      root,
    );
    const taken = (map?.children ?? [])
      .filter(({ at }) => at !== from)
      .map(({ key }) => key.replace(/\s*\(.*/, ""));
    const isInClass = className !== null && path.length === 3;
    const declared = (["vars", "derived", "actions", "events"] as const)
      .filter((key) => key === last.key && (isInClass || childOf(root, key)?.at === last.at))
      .flatMap((key) => own.of("", key));
    return [...keysIn(forms), ...declared.map((it) => ({ ...it, kind: "key" }))].filter(
      ({ name }) => !taken.includes(name),
    );
  }
  const code = forms.find((form) => form.contentMediaType)?.contentMediaType;
  if (code === SCRIPT.contentMediaType || code === FORMULA.contentMediaType) {
    return namesInScript(own, {
      text: text.slice(last.from, from).replace(/^\s*(?:[|>][-+]?(?=\s)|["'])/, ""),
      isFormula: code === FORMULA.contentMediaType,
      hasFoe: !(path.at(-2) === "events" && isBuiltInEvent(last.key)),
      className,
      extras: last.key === "aim" ? [SCORE, ...own.of(null, "measures")] : [],
      parameters: last.key.match(new RegExp(NAME, "gu"))?.slice(1) ?? [],
    });
  }
  if (text.slice(last.from, from).trim() !== "") {
    return [];
  }
  if (path.join() === "health") {
    return own.of(null, "stats", "vars", "derived");
  }
  if (last.key === "refill") {
    return own.lists(null);
  }
  return ["oneOf", "anyOf", "pile"].includes(last.key)
    ? own.of(null, "sheets")
    : forms
        .flatMap((form) => form.enum ?? (form.type === "boolean" ? ["true", "false"] : []))
        .map((name) => word(name, "value"));
}

function formsOf(schema: Schema): Schema[] {
  return [schema, ...(schema.anyOf ?? []).flatMap(formsOf)];
}

function formsUnder(forms: readonly Schema[], key: string): Schema[] {
  return forms
    .flatMap<Schema>(
      ({ items, properties = {}, additionalProperties }) =>
        (key === "-"
          ? items
          : Object.hasOwn(properties, key)
            ? properties[key]
            : additionalProperties) || [],
    )
    .flatMap(formsOf);
}

/** In the manual's order, which has the common keys first. */
function keysIn(forms: readonly Schema[]): Suggestion[] {
  const rankOf = ({ name, section }: Suggestion): number =>
    GLOSSARY.findIndex((it) => it.name === name && it.section === section);
  return forms
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .map(([name, { description, $comment = null }]) => ({
      ...word(name, "key", description),
      section: $comment,
    }))
    .sort((a, b) => rankOf(a) - rankOf(b));
}
