import { checkCount } from "../table.js";

// Markdown libraries give no offsets for cells, which an edit needs, and they drop the extra cells
// of a row that is too long, which must be refused.

export interface MarkdownLine {
  /**
   * A page shows nothing of a `hidden` line, or shows it as code. A `stray` is written as a row of
   * the table above it, but a page shows it outside that table.
   */
  readonly kind: "text" | "hidden" | "header" | "ruler" | "row" | "stray";
  /** With spaces in place of the marks of a list or a quotation. */
  readonly text: string;
  /** The offsets between which its cells lie, and none outside a table. No cell is outside the bars at its ends. */
  readonly bounds: readonly number[];
}

/** A line, with the kind of block that holds it. */
interface BlockLine {
  readonly block: "text" | "comment" | "fenced" | "indented";
  readonly text: string;
  readonly start: number;
  /** Whether it starts a heading, a list's item or a quotation, any of which ends a table. */
  readonly interrupts: boolean;
}

/** What the line of dashes below a header says of its table. */
interface Ruler {
  readonly opensWithBar: boolean;
  readonly cells: number;
}

/** A quotation, or a list's item with the indent of its text. */
type Container = ">" | number;

const DEEPEST = 32;
const QUOTATION = /^ {0,3}> ?/;
const CONTAINER = /^ {0,3}(?:> ?|(?:[-+*]|\d{1,9}[.)]) {1,4}(?=\S))/;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;
const RAW_HTML = /^<(pre|script|style|textarea)(?![^\s>])/i;

/** The line of dashes below a table's header. */
export function isRuler(line: string): boolean {
  return /^[-|+:\s]+$/.test(line) && line.includes("-") && /[|+]/.test(line);
}

/** Code is an example beside a table. In a text with no other table, it is how that one was pasted. */
export function markdownLines(text: string, file: string): MarkdownLine[] {
  const lines = blockLines(text, file);
  const shown = tableLines(lines, file, ({ block }) => block === "text");
  return shown.some(({ kind }) => kind === "header")
    ? shown
    : tableLines(lines, file, ({ block }) => block !== "comment");
}

function blockLines(whole: string, file: string): BlockLine[] {
  const lines: BlockLine[] = [];
  const containers: Container[] = [];
  let open = null as { readonly block: "comment" | "fenced"; readonly end: RegExp } | null;
  for (const { 1: line, index: start } of whole.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    checkCount(file, "rows", lines.length);
    const depth = containers.length;
    const spaced = line.replaceAll("\t", "    ");
    let rest = insideOf(containers, spaced);
    const kept = containers.length;
    open = kept < depth ? null : open;
    // A dash before a bar, under a row, is a blank cell.
    const isCell = /^\s*- +\|/.test(rest) && lines.at(-1)?.text.includes("|");
    while (
      !open &&
      !isCell &&
      !isRuler(rest) &&
      containers.length < DEEPEST &&
      CONTAINER.test(rest)
    ) {
      const mark = CONTAINER.exec(rest)?.[0] ?? "";
      containers.push(QUOTATION.test(mark) ? ">" : mark.length);
      rest = rest.slice(mark.length);
    }
    let marks = spaced.slice(0, spaced.length - rest.length).replaceAll(" ", "").length;
    const text = marks > 0 ? line.replace(/\S/g, (letter) => (marks-- > 0 ? " " : letter)) : line;
    const words = rest.trimStart();
    const isIndented = /^ {4,}\S/.test(rest);
    const fence = open || isIndented ? undefined : FENCE.exec(words)?.[0];
    const html = open || isIndented ? undefined : RAW_HTML.exec(words)?.[1];
    if (fence || html) {
      open = {
        block: "fenced",
        end: new RegExp(fence ? `^ {0,3}${fence}+\\s*$` : `</${html}>`, "i"),
      };
    } else if (!open && words.startsWith("<!--")) {
      open = { block: "comment", end: /-->/ };
    }
    const interrupts = containers.length > kept || /^#{1,6} +[^|\s]/.test(words);
    lines.push({
      block: open?.block ?? (isIndented ? "indented" : "text"),
      text,
      start,
      interrupts,
    });
    open = !fence && open?.end.test(rest) ? null : open;
  }
  return lines;
}

/** The line without the marks and indents of the containers that it is in. It closes the others. */
function insideOf(containers: Container[], line: string): string {
  let rest = line;
  for (const [depth, container] of containers.entries()) {
    const width = container === ">" ? QUOTATION.exec(rest)?.[0].length : container;
    if (width === undefined || (container !== ">" && rest.slice(0, width).trim() !== "")) {
      containers.length = depth;
      break;
    }
    rest = rest.slice(width);
  }
  return rest;
}

/**
 * A table starts at a line with a ruler below it, and takes each line with a bar that follows. After
 * a blank line or a comment it takes only what can be nothing but its row, since prose may hold a
 * bar too: what merely may be one is a stray. After anything else it takes none.
 */
function tableLines(
  lines: readonly BlockLine[],
  file: string,
  isShown: (line: BlockLine) => boolean,
): MarkdownLine[] {
  let ruler = rulerOf("");
  let width = 0;
  let place: "inside" | "gap" | "outside" = "outside";
  return lines.map((line, at): MarkdownLine => {
    const { text, block } = line;
    const next = lines.at(at + 1);
    const hasBar = text.includes("|");
    if (!isShown(line) && !(block === "indented" && hasBar && place === "inside")) {
      place = block === "comment" && place !== "outside" ? "gap" : "outside";
      return { kind: "hidden", text, bounds: [] };
    }
    place = line.interrupts ? "outside" : place;
    if (place === "inside" && isRuler(text)) {
      return { kind: "ruler", text, bounds: cellBounds(line, ruler, file) };
    }
    if (place !== "inside" && hasBar && !isRuler(text) && next && isRuler(next.text)) {
      ruler = rulerOf(next.text);
      place = "inside";
      const bounds = cellBounds(line, ruler, file);
      // Text before the first bar would shift every heading along.
      if (ruler.opensWithBar && !opensWithBar(text) && bounds.length > ruler.cells + 1) {
        bounds.shift();
      }
      width = bounds.length;
      return { kind: "header", text, bounds };
    }
    const bounds = hasBar && width > 0 && !isRuler(text) ? cellBounds(line, ruler, file) : [];
    const fits = bounds.length === width && (opensWithBar(text) || /\|\s*\d/.test(text));
    const isAfterGap = place === "gap" && bounds.length > 0;
    const resumes = isAfterGap && fits && (opensWithBar(text) || lines[at - 1].block === "comment");
    if (resumes || (hasBar && place === "inside")) {
      place = "inside";
      return { kind: isShown(line) ? "row" : "stray", text, bounds };
    }
    if (text.trim() === "") {
      place = place === "outside" ? place : "gap";
    } else if (place === "gap" || FENCE.test(text.trimStart())) {
      place = "outside";
    }
    const isStray = isAfterGap
      ? fits || opensWithBar(text)
      : width > 0 && fits && opensWithBar(text);
    return isStray ? { kind: "stray", text, bounds } : { kind: "text", text, bounds: [] };
  });
}

function opensWithBar(line: string): boolean {
  return /^\s*[|+]/.test(line);
}

function rulerOf(line: string): Ruler {
  const cells = line.split(/[|+]/).filter((cell) => cell.includes("-")).length;
  return { opensWithBar: opensWithBar(line), cells };
}

function cellBounds({ text, start }: BlockLine, ruler: Ruler, file: string): number[] {
  const bars: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/\\.|\|/g)) {
    if (mark === "|") {
      checkCount(file, "columns", bars.push(index) - 1);
    }
  }
  const closed = bars.length > 0 && text.slice(bars[bars.length - 1] + 1).trim() === "";
  // In a table without outer bars, a line that starts with one and is a cell short starts with a blank.
  const startsBlank = !closed && !ruler.opensWithBar && bars.length + 1 === ruler.cells;
  const opened = bars.length > 0 && text.slice(0, bars[0]).trim() === "" && !startsBlank;
  return [
    ...(opened ? [] : [text.search(/\S/) - 1]),
    ...bars,
    ...(closed ? [] : [text.length]),
  ].map((at) => start + at);
}
