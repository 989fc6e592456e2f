import type { ParsedNode, Scalar } from "yaml";
import { Composer, CST, isMap, isScalar, isSeq, Lexer, type Pair, Parser } from "yaml";
import { type ErrorCode, WhoWinsError } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { decodeFile } from "../../table/encoding.js";
import { LIMITS } from "../limits.js";
import type { YamlEntry, YamlNode, YamlText } from "./node.js";
import { Source } from "./source.js";
import {
  explainError,
  explainIndent,
  explainMark,
  refuseSplitValues,
  reportTightColons,
} from "./traps.js";

const STYLES: Readonly<Record<Scalar.Type, YamlText["style"]>> = {
  PLAIN: "plain",
  QUOTE_SINGLE: "'",
  QUOTE_DOUBLE: '"',
  BLOCK_LITERAL: "|",
  BLOCK_FOLDED: ">",
};

/**
 * Reads a YAML file as a tree of text that knows its places. Read the tree inside
 * `root.source.complete(...)`, which throws the problems found as one error with this `code`.
 */
export function readYaml(input: string | Uint8Array, file: string, code: ErrorCode): YamlNode {
  const source = open(input, file, code);
  return source.complete(() => {
    const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
    const [document, second] = composer.compose(tokens(source), true, source.text.length);
    // Later errors mostly follow from the first.
    const [error] = document.errors;
    if (error) {
      source.stop(...explainError(source, error));
    }
    if (second?.contents && second.contents.range[0] < second.contents.range[1]) {
      source.stop(second.range[0], "This starts a second document. Remove the --- or ... line.");
    }
    return convert(source, document.contents, 0);
  });
}

function open(input: string | Uint8Array, file: string, code: ErrorCode): Source {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw new WhoWinsError("input", `Give ${file} as text, or as its bytes in a Uint8Array.`);
  }
  const most = LIMITS.rulebookBytes;
  // Size is measured in UTF-8, however the file was saved. UTF-16 with CRLF takes up to four times that.
  if (input.length <= 4 * most) {
    const text = decodeFile(input, file, undefined, code);
    if (text.slice(0, 2).includes("\0")) {
      new Source(file, "", code).stop(
        0,
        "This looks like UTF-16 with no byte order mark. Save the file as UTF-8.",
      );
    }
    if (new TextEncoder().encode(text).length <= most) {
      return new Source(file, text, code);
    }
  }
  return new Source(file, "", code).stop(
    0,
    `This file is too large. The most is ${most / 1024} KB.`,
  );
}

/** Feeds the parser by hand, to stop before deep nesting can overflow the stack. */
function tokens(source: Source): CST.Token[] {
  const parser = new Parser();
  const all: CST.Token[] = [];
  let previous = "";
  for (const lexeme of new Lexer().lex(source.text.replace(/\r(?!\n)/g, "\n"))) {
    const at = parser.offset;
    const type = previous === CST.SCALAR ? null : CST.tokenType(lexeme);
    if (type === "tag" || type === "alias" || type === "anchor") {
      source.stop(at, explainMark(lexeme, source.lineAt(at).text));
    }
    all.push(...parser.next(lexeme));
    // The stack also holds the document and the value being read.
    if (parser.stack.length > LIMITS.nesting + 2) {
      source.stop(at, `This is nested more than ${LIMITS.nesting} levels deep.`);
    }
    previous = lexeme;
  }
  return [...all, ...parser.end()];
}

function convert(source: Source, node: ParsedNode | null, otherwiseAt: number): YamlNode {
  const [at, end] = node?.range ?? [otherwiseAt, otherwiseAt];
  if (isMap(node)) {
    const entries = node.items.map((pair) => convertPair(source, pair, at));
    if (node.flow) {
      refuseSplitValues(entries.flatMap(({ key, value }) => [key, value]));
      reportTightColons(entries);
    }
    reportRepeats(entries);
    return { kind: "map", source, at, end, entries };
  }
  if (isSeq(node)) {
    const items = node.items.map((item) => convert(source, item, at));
    if (node.flow) {
      refuseSplitValues(items);
    }
    return { kind: "list", source, at, end, items };
  }
  const text = isScalar(node) ? String(node.value ?? "") : "";
  const style = STYLES[(isScalar(node) && node.type) || "PLAIN"];
  return { kind: "text", source, at, end, text, style };
}

function convertPair(
  source: Source,
  pair: Pair<ParsedNode, ParsedNode | null>,
  mapAt: number,
): YamlEntry {
  const key = convert(source, pair.key, mapAt);
  if (key.kind !== "text" || key.text === "") {
    return source.stop(key.at, "A name belongs before this colon, as in `name: value`.");
  }
  if (key.style === "plain" && /^\s/.test(key.text)) {
    source.stop(key.at, explainIndent(key.text));
  }
  return { key, value: convert(source, pair.value, key.end) };
}

function reportRepeats(entries: readonly YamlEntry[]): void {
  const seen = new Map<string, number>();
  for (const { source, at, text } of entries.map(({ key }) => key)) {
    const first = seen.get(text);
    if (first === undefined) {
      seen.set(text, at);
    } else {
      const { line } = source.lineAt(first);
      source.report(at, `${quote(text)} is already given on line ${line}. Keep one of the two.`);
    }
  }
}
