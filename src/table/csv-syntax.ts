import { type Cell, checkCount } from "./table.js";

// CSV libraries give no offsets for cells, and an edit that keeps a file's layout needs them.

const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const QUOTE = 34;

/** A spreadsheet runs text that starts so as a formula, unless an apostrophe comes first. */
const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;

/**
 * Each row, as the offsets of its boundaries: cell `i` lies between `bounds[i]` and
 * `bounds[i + 1]`, both excluded.
 */
export function* rowBounds(text: string, separator: string, file: string): Generator<number[]> {
  const mark = separator.charCodeAt(0);
  let at = 0;
  while (at < text.length) {
    const bounds = [at - 1];
    do {
      checkCount(file, "columns", bounds.length);
      at = cellEnd(text, at, mark);
      bounds.push(at);
    } while (text.charCodeAt(at++) === mark);
    if (text.charCodeAt(at - 1) === RETURN && text.charCodeAt(at) === LINE_FEED) {
      at++;
    }
    yield bounds;
  }
}

/** A row's cells as they are written. */
export function cellsWithin(text: string, bounds: readonly number[]): string[] {
  return bounds.slice(1).map((end, column) => text.slice(bounds[column] + 1, end));
}

/** What a cell holds, given how it is written. Text such as `"Big" Joe` keeps its quotes. */
export function unquoted(written: string): Cell {
  const start = afterSpaces(written, 0);
  if (written.charCodeAt(start) !== QUOTE) {
    return unguarded(written);
  }
  const close = closingQuote(written, start);
  if (close < 0) {
    const problem = 'A quote mark (") opens this cell, and none closes it.';
    return { shown: written, problem };
  }
  return afterSpaces(written, close + 1) === written.length
    ? unguarded(written.slice(start + 1, close).replaceAll('""', '"'))
    : written;
}

export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export function quotedIfNeeded(text: string, separator: string): string {
  return text.includes(separator) || /["\r\n]/.test(text) ? quoted(text) : text;
}

/** Text that a spreadsheet will show and not run. Reading it back takes the guard off again. */
export function guarded(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

export function unguarded(text: string): string {
  return text.startsWith("'") && LIKE_A_FORMULA.test(text) ? text.slice(1) : text;
}

function cellEnd(text: string, start: number, mark: number): number {
  const first = afterSpaces(text, start);
  const close = text.charCodeAt(first) === QUOTE ? closingQuote(text, first) : -1;
  if (close >= 0) {
    const end = afterSpaces(text, close + 1);
    if (endsCell(text, end, mark)) {
      return end;
    }
  }
  let end = first;
  while (!endsCell(text, end, mark)) {
    end++;
  }
  return end;
}

function endsCell(text: string, at: number, mark: number): boolean {
  const unit = at < text.length ? text.charCodeAt(at) : LINE_FEED;
  return unit === mark || unit === LINE_FEED || unit === RETURN;
}

function afterSpaces(text: string, from: number): number {
  let at = from;
  while (at < text.length && text.charCodeAt(at) === SPACE) {
    at++;
  }
  return at;
}

function closingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text.charCodeAt(at + 1) === QUOTE) {
    at = text.indexOf('"', at + 2);
  }
  return at;
}
