import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { KEYWORDS } from "../../../rules/script/syntax/grammar.generated.js";

const KEY = /^(?:"[^"]*"|[^\s"#:{}=,-][^"#:{}=]*):(?=\s|$)/;

/** Each kind of token and what it looks like, the first that fits winning. */
const TOKENS: readonly (readonly [kind: string | null, pattern: RegExp])[] = [
  ["comment", /^#.*/],
  ["string", /^"[^"]*"/],
  ["atom", /^(?:\d*d(?:\d+|\{[-+\d, ]+\})|\d+df)(?:k[hl]\d+|!)*(?![\p{L}\d_])/iu],
  ["number", /^\d+(?:\.\d+)?%?/],
  ["keyword", new RegExp(`^(?:${KEYWORDS.join("|")}|true|false)(?![\\p{L}\\d_])`, "u")],
  [null, /^[\p{L}_][\p{L}\d_]*/u],
];

/** A rulebook is YAML outside and script inside, and a line's own look tells them apart well enough. */
const language = StreamLanguage.define<null>({
  startState: () => null,
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    if (stream.eatSpace()) {
      return null;
    }
    const before = stream.string.slice(Math.max(0, stream.pos - 80), stream.pos);
    if (/^(?:name|about):\s*$/.test(before)) {
      stream.skipToEnd();
      return null;
    }
    if (/(?:^[\s-]*|[{,]\s*)$/.test(before) && stream.match(KEY)) {
      return "propertyName";
    }
    const token = TOKENS.find(([, pattern]) => stream.match(pattern));
    if (!token) {
      stream.next();
    }
    return token?.[0] ?? null;
  },
});

const classes = HighlightStyle.define(
  (["comment", "string", "atom", "number", "keyword", "propertyName"] as const).map((kind) => ({
    tag: tags[kind],
    class: `token-${kind}`,
  })),
);

export const highlighting: Extension = [language, syntaxHighlighting(classes)];
