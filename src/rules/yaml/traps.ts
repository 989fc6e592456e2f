import type { YAMLError } from "yaml";
import { quote } from "../../core/text.js";
import { isEmptyNode, type YamlEntry, type YamlNode, type YamlText } from "./node.js";
import type { Source } from "./source.js";

// YAML gives its own meaning to some natural spellings. These say what to write instead.

export const USE_A_BAR = "Put | after the key's colon, and the script on indented lines below it.";
export const COLON_IN_QUOTES = `YAML takes a colon and a space for the start of a value, even between these quotes. ${USE_A_BAR}`;

/** For a tag, an alias or an anchor, none of which is allowed. */
export function explainMark(mark: string, line: string): string {
  if (mark.startsWith("&")) {
    return "YAML takes & for an anchor, and anchors are not allowed. If it is part of the text, put the text in quotes.";
  }
  if (mark.startsWith("!")) {
    const name = /^!([\p{L}_][\p{L}\p{N}_.]{0,40})$/u.exec(mark)?.[1] ?? "stunned";
    return `YAML takes ! for a tag, and tags are not allowed. For the opposite of a condition, write \`not ${name}\`.`;
  }
  const key = /^\*[^\s:]{0,60}(?=:)/.exec(mark)?.[0];
  return key && line.includes(`${key}:`)
    ? `YAML takes * for an alias. Put the name in quotes: "${key}":`
    : "YAML takes * for an alias, and aliases are not allowed. Write the value out, or put it in quotes if the * is part of it.";
}

/** Where a colon lacks the space that makes it YAML's, as in `min:1`. */
export function explainTightColon(text: string): string | null {
  const [, key, value] = /^([\p{L}\p{N}_.]{1,40}):([^\s:][^\n]{0,40})/u.exec(text) ?? [];
  return key ? `A colon needs a space after it. Write \`${key}: ${value.trim()}\`.` : null;
}

export function hasOpenQuote(text: string): boolean {
  return text.replace(/\\./g, "").split('"').length % 2 === 0;
}

/** Looks through the keys and values inside `{ }` or `[ ]` for one that YAML cut at a comma. */
export function refuseSplitValues(nodes: readonly YamlNode[]): void {
  const plain = nodes.filter(
    (node): node is YamlText => node.kind === "text" && node.style === "plain",
  );
  for (const { source, text, at, end } of plain) {
    const after = source.text.slice(end, end + 20);
    const comma = /^\s*,/.exec(after);
    const unclosed = text.split("(").length > text.split(")").length || /^say "[^"]*$/.test(text);
    if (comma && unclosed) {
      source.stop(
        end + comma[0].length - 1,
        `Inside { } or [ ], YAML splits at every comma, so it cut this off at ${quote(text)}. Put the whole value in single quotes, or write one \`key: value\` a line, without the brackets.`,
      );
    }
    if (/^[-+]?\d+$/.test(text) && /^,\d+%?\s*[,}]/.test(after) && followsColon(source, at)) {
      source.stop(end, "Inside { }, YAML splits at every comma. Write numbers as 1000 or 0.5.");
    }
  }
}

/** YAML reads `{min:1}` as a key called "min:1", with no value. */
export function reportTightColons(entries: readonly YamlEntry[]): void {
  for (const { key, value } of entries) {
    const tight = key.style === "plain" && isEmptyNode(value) && explainTightColon(key.text);
    if (tight) {
      key.source.report(key.at + key.text.indexOf(":"), tight);
    }
  }
}

export function explainIndent(indent: string): string {
  const space = indent.startsWith("\t") ? "a tab" : "a special kind of space";
  return `This line is indented with ${space}. YAML needs plain spaces.`;
}

function followsColon(source: Source, at: number): boolean {
  return /:\s*$/.test(source.text.slice(Math.max(0, at - 20), at));
}

const MESSAGES: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: explainIndent("\t"),
  BAD_DQ_ESCAPE: "Between double quotes, YAML gives \\ a meaning. Use single quotes around this.",
  BAD_SCALAR_START: "YAML does not allow a value to start with this sign. Put the value in quotes.",
};

const HEAD_OF_LINE = 300;

/** Where a syntax error is and what to do about it, judged from its line. */
export function explainError(source: Source, error: YAMLError): [at: number, message: string] {
  const at = Math.min(error.pos[0], source.text.length);
  const line = source.lineAt(at);
  const text = line.text.slice(0, HEAD_OF_LINE);
  const indent = text.length - text.trimStart().length;
  const odd = text.slice(0, indent).search(/[^ ]/);
  if (odd >= 0) {
    return [line.start + odd, explainIndent(text[odd])];
  }
  if (text.trimStart().startsWith("```")) {
    return [
      line.start + indent,
      "Remove the ``` lines. They frame an example, and are no part of it.",
    ];
  }
  const special = /^[^:"'#]*:(?=[^\S \t])/.exec(text);
  if (special) {
    return [
      line.start + special[0].length,
      "This is a special kind of space. After a colon, YAML needs a plain one.",
    ];
  }
  const colon = /^(.*?\bsay +"[^"]*?):(?: |$)/.exec(text);
  if (colon) {
    return [line.start + colon[1].length, COLON_IN_QUOTES];
  }
  const quoted = /^([^"']*: +)("[^"]*" *[^\s#,}\]].*)/.exec(text);
  if (quoted) {
    const whole = /[{[]/.test(quoted[1]) ? "" : `: '${quoted[2].trim().replaceAll("'", "''")}'`;
    return [
      line.start + quoted[1].length,
      `When a value starts with a quote, YAML ends it at the closing quote. Turn it round so that the quoted word comes later, or put all of it in single quotes${whole || "."}`,
    ];
  }
  const tight = explainTightColon(text.slice(indent));
  if (tight) {
    return [line.start + text.indexOf(":"), tight];
  }
  if (/: +[|>][-+]? +[^\s#]/.test(text)) {
    return [at, "After |, the script starts on the next line, indented."];
  }
  if (/: +\{.*\w\[/.test(text) || /: +\{.*[^:\s] +\{/.test(text)) {
    return [
      at,
      "Inside { }, YAML takes any bracket for its own. Put the whole value in single quotes, or write one `key: value` a line, without the { }.",
    ];
  }
  return explainByKind(source, error, at);
}

function explainByKind(source: Source, { code, message }: YAMLError, at: number): [number, string] {
  const before = source.text.slice(0, at);
  const mark = /closing (.)quote/.exec(message)?.[1];
  if (mark) {
    return [Math.max(0, before.lastIndexOf(mark)), `This quote is never closed. Add its ${mark}.`];
  }
  const closer = /end with a ([}\]])/.exec(message)?.[1];
  if (closer) {
    const opener = closer === "}" ? "{" : "[";
    return [lastOpen(before, opener, closer), `This ${opener} is never closed. Add its ${closer}.`];
  }
  if (code === "BLOCK_AS_IMPLICIT_KEY") {
    const colon = at + Math.max(0, source.text.slice(at).search(/:(\s|$)/));
    return [
      colon,
      source.lineAt(colon).line === source.lineAt(at).line
        ? "YAML sees a second `key:` on this line. Give each key its own line, and put a value in quotes if it holds a colon."
        : "This key is indented under one that already has a value. Line it up with its neighbours.",
    ];
  }
  if (/flow/i.test(message)) {
    return [
      at,
      "The { } or [ ] here do not add up. Check that each is closed, with commas between its items.",
    ];
  }
  return [
    at,
    MESSAGES[code] ??
      "YAML cannot follow this line. Check that it is `key: value`, indented exactly as far as its neighbours. A script of several lines needs | after its key's colon, and every line indented.",
  ];
}

function lastOpen(text: string, opener: string, closer: string): number {
  let at = text.length;
  for (let open = 1; open > 0 && at > 0; ) {
    at--;
    open += Number(text[at] === closer) - Number(text[at] === opener);
  }
  return at;
}
