import { ifReadable } from "../../../core/attempt.js";
import type { ChoiceSite } from "../../../engine/plan/plan.js";
import { withRulesText } from "../../../rules/game/aim.js";
import type { Game } from "../../../rules/model.js";
import { placesOf } from "../../../rules/yaml/code.js";
import type { YamlEntry, YamlNode, YamlText } from "../../../rules/yaml/node.js";
import { readYaml } from "../../../rules/yaml/read.js";
import type { RuleWords } from "./rule-words.js";

export interface Paste {
  readonly site: ChoiceSite;
  readonly words: RuleWords;
}

interface Splice {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** The game with rules of thumb pasted into its rulebook, as a person would. Undefined if that is then refused. */
export function withPastes(game: Game, pastes: readonly Paste[]): Game | undefined {
  const { text, file } = game.rulebook;
  const entries = entriesUnder(readYaml(text, file, "rulebook"));
  const splices = pastes.flatMap(({ site, words: { paste, ability } }) =>
    ability === null
      ? inPlaceOfChoice(entries, site, paste ?? "")
      : addedToWhen(entries, ability, paste ?? ""),
  );
  const pasted = splices
    .sort((a, b) => b.from - a.from)
    .reduce((all, it) => all.slice(0, it.from) + it.text + all.slice(it.to), text);
  return ifReadable(() => withRulesText(game, pasted));
}

function entriesUnder(node: YamlNode): YamlEntry[] {
  return node.kind === "map" ? node.entries.flatMap((it) => [it, ...entriesUnder(it.value)]) : [];
}

function inPlaceOfChoice(
  entries: readonly YamlEntry[],
  { at }: ChoiceSite,
  paste: string,
): Splice[] {
  return entries.flatMap(({ value }) => {
    const from = value.source.offsetOf(at);
    if (value.kind !== "text" || from < value.at || from >= value.end) {
      return [];
    }
    const places = placesOf(value);
    const to = places[endOfCall(value.text, places.lastIndexOf(from))] + 1;
    return { from, to, text: escapedFor(value, paste) };
  });
}

/** The index of the bracket that closes the call which starts here. */
function endOfCall(script: string, start: number): number {
  let depth = 0;
  const closing = [...script.slice(start).matchAll(/"[^"]*"|#.*|[()]/g)].find(([token]) => {
    depth += Number(token === "(") - Number(token === ")");
    return depth === 0;
  });
  return start + (closing?.index ?? 0);
}

function escapedFor({ style }: YamlText, code: string): string {
  if (style === '"') {
    return JSON.stringify(code).slice(1, -1);
  }
  return style === "'" ? code.replaceAll("'", "''") : code;
}

/** Each class may have an ability of this name. */
function addedToWhen(entries: readonly YamlEntry[], ability: string, condition: string): Splice[] {
  const named = entries
    .flatMap(({ key, value }) =>
      key.text === "abilities" && value.kind === "map" ? value.entries : [],
    )
    .filter(({ key }) => key.text.trim().normalize("NFC") === ability);
  return named.flatMap(({ value }) => {
    if (value.kind !== "map") {
      return [];
    }
    const when = value.entries.find(({ key }) => key.text === "when")?.value;
    if (when?.kind === "text") {
      const places = placesOf(when);
      const [start, end] = [places[when.text.search(/\S/)], places[when.text.length]];
      return [
        { from: start, to: start, text: "(" },
        { from: end, to: end, text: escapedFor(when, `) and ${condition}`) },
      ];
    }
    const { source, at } = value.entries[0].key;
    const gap =
      source.text[value.at] === "{" ? ", " : `\n${" ".repeat(at - source.lineAt(at).start)}`;
    return { from: at, to: at, text: `when: ${JSON.stringify(condition)}${gap}` };
  });
}
