import { createRequire } from "node:module";
import type stringWidth from "string-width";

// Latin letters and the marks that we draw with: each fills one column.
const NARROW = /^[ -~¡-¬®-ſ–→…┆●█-░]*$/;

let unicodeWidth: typeof stringWidth | undefined;

/** The columns that uncoloured text fills in a terminal: 名 and 🤖 take two, an accent none. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) {
    return text.length;
  }
  // Loading its tables takes as long as starting Node, and most runs never need them.
  unicodeWidth ??= createRequire(import.meta.url)("string-width").default as typeof stringWidth;
  return unicodeWidth(text);
}

/** Text in exactly this many columns: padded with spaces, or cut short with an ellipsis. */
export function fit(text: string, columns: number): string {
  let shown = text;
  if (widthOf(text) > columns) {
    shown = "";
    for (const { segment } of new Intl.Segmenter().segment(text)) {
      if (widthOf(shown + segment) >= columns) {
        break;
      }
      shown += segment;
    }
    shown += "…";
  }
  return shown + " ".repeat(columns - widthOf(shown));
}

/** Breaks text between words. A word wider than the line has a line to itself. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  let room = 0;
  for (const word of text.split(" ")) {
    const width = widthOf(word);
    if (lines.length > 0 && width < room) {
      lines[lines.length - 1] += ` ${word}`;
      room -= width + 1;
    } else {
      lines.push(word);
      room = columns - width;
    }
  }
  return lines;
}
