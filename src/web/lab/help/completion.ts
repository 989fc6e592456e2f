import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { Schema } from "../../../rules/schema-parts.js";
import { isCalled, type Suggestion } from "./suggestion.js";
import { wordAt } from "./suggestions.js";

/** An entry of the editor's list, which remembers its help. */
export interface HelpedCompletion extends Completion {
  readonly suggestion: Suggestion;
}

/** CodeMirror takes a boost from -99 to 99. */
const MOST_BOOST = 99;

/** Tab takes a completion while the list is open, and otherwise leaves the editor as usual. */
export function completion(schema: Schema): Extension {
  return [
    autocompletion({ override: [(context) => offersAt(schema, context)], icons: false }),
    keymap.of([{ key: "Tab", run: acceptCompletion }]),
  ];
}

function offersAt(
  schema: Schema,
  { state, pos, explicit }: CompletionContext,
): CompletionResult | null {
  const text = state.doc.toString();
  const { from, to, suggestions } = wordAt(schema, text, pos);
  const typed = text.slice(from, pos);
  const isBegun = typed === "" ? /[."]/.test(text[from - 1] ?? "") : !/^(\d|d\d)/.test(typed);
  // After a whole name, Enter must start a new line, and not accept a longer name.
  const isWhole = suggestions.some(
    (it) => it.name === typed && (it.kind !== "key" || text[to] === ":"),
  );
  if (!explicit && (!isBegun || isWhole)) {
    return null;
  }
  const options = suggestions.map(
    (suggestion, index): HelpedCompletion => ({
      suggestion,
      label: suggestion.name,
      detail: suggestion.kind,
      boost: Math.max(-MOST_BOOST, MOST_BOOST - index),
      apply: insertionOf(suggestion, text[to] ?? ""),
    }),
  );
  return { from, options };
}

function insertionOf(suggestion: Suggestion, next: string): Completion["apply"] {
  const { name, usage, kind } = suggestion;
  if (next === ":" || next === "(") {
    return name;
  }
  if (kind === "key") {
    return `${usage.replace("()", "")}: `;
  }
  if (isCalled(suggestion)) {
    return usage.endsWith("()") ? usage : snippet(`${name}(#{})`);
  }
  return kind === "word" && next !== '"' ? `${name}"` : name;
}
