import { Parser } from "saxen";
import type { Archive } from "./archive.js";

export type Attributes = (name: string) => string | undefined;

/** Tags and attributes come without their namespace prefix, which differs between programs. */
export interface Visitor {
  /** For both, `text` is what stood since the last tag. */
  open?(tag: string, attribute: Attributes, text: string): void;
  close?(tag: string, text: string): void;
  /** Asked now and then, to stop early. */
  done?(): boolean;
}

const ENTITIES: ReadonlyMap<string, string> = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }),
);

/** Far more than the 32,767 characters of a cell. The parser rereads a token until it ends. */
const LONGEST_TOKEN = 4 * 1024 * 1024;
const DEEPEST = 256;

export function readXml(archive: Archive, path: string, visitor: Visitor): void {
  const parser = new Parser();
  let text = "";
  let sinceTag = 0;
  let depth = 0;
  parser.on("openTag", (tag, attributes) => {
    if (++depth > DEEPEST) {
      throw archive.damaged();
    }
    sinceTag = 0;
    visitor.open?.(unprefixed(tag), (name) => attributeOf(attributes(), name), text);
    text = "";
  });
  parser.on("closeTag", (tag) => {
    depth--;
    visitor.close?.(unprefixed(tag), text);
    text = "";
  });
  parser.on("text", (piece) => {
    text += unescaped(piece);
  });
  parser.on("cdata", (piece) => {
    text += piece;
  });
  parser.on("error", () => {
    throw archive.damaged();
  });
  if (!visitor.done) {
    archive.checkDeclaredSize(path);
  }
  const decoder = new TextDecoder();
  for (const piece of archive.pieces(path)) {
    if (sinceTag > LONGEST_TOKEN) {
      throw archive.damaged();
    }
    sinceTag += piece.length;
    parser.write(decoder.decode(piece, { stream: true }));
    if (visitor.done?.()) {
      return;
    }
  }
  parser.end();
  if (depth !== 0) {
    throw archive.damaged();
  }
}

export function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true";
}

function unprefixed(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function attributeOf(attributes: Record<string, string>, name: string): string | undefined {
  const key =
    name in attributes ? name : Object.keys(attributes).find((key) => unprefixed(key) === name);
  return key === undefined ? undefined : unescaped(attributes[key]);
}

/** saxen's own decoder cuts an emoji to 16 bits. */
function unescaped(text: string): string {
  if (!text.includes("&")) {
    return text;
  }
  return text.replace(/&(#?)(\w{1,8});/g, (whole, numeric: string, name: string) => {
    const point = numeric ? Number(`0${name}`) : Number.NaN;
    return point <= 0x10ffff ? String.fromCodePoint(point) : (ENTITIES.get(name) ?? whole);
  });
}
