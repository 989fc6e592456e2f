import { checkCount } from "./table.js";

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
  /** As in `rowBounds`, and empty outside a table. The bars at a line's ends bound no cell outside them. */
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

const CODE_INDENT = 4;
const QUOTATION = /^(?: {0,3}> ?)+/;
const BULLET = /^\s*(?:[-+*]|\d{1,9}[.)]) {1,4}(?=\S)/;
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
  const blanked = (marks: string): string => marks.replace(/\S/g, " ");
  /** Where the text of each open list item starts. */
  const margins: number[] = [];
  let open = null as { readonly block: "comment" | "fenced"; readonly end: RegExp } | null;
  let quotation = "";
  for (const { 1: line, index: start } of whole.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    checkCount(file, "rows", lines.length);
    const marks = QUOTATION.exec(line)?.[0] ?? "";
    let text = blanked(marks) + line.slice(marks.length);
    const indent = line.slice(marks.length).replaceAll("\t", " ".repeat(CODE_INDENT)).search(/\S/);
    const [depth, depthBefore] = [marks, quotation].map((each) => each.split(">").length);
    open = depth < depthBefore ? null : open;
    quotation = open ? quotation : marks;
    while (!open && indent >= 0 && indent < (margins.at(-1) ?? 0)) {
      margins.pop();
    }
    const isIndented = indent >= (margins.at(-1) ?? 0) + CODE_INDENT;
    if (open) {
      lines.push({ block: open.block, text, start, interrupts: false });
      open = open.end.test(text) && !(open.block === "fenced" && isIndented) ? null : open;
      continue;
    }
    // A dash before a bar, under a row, is a blank cell.
    const isCell = /^\s*- +\|/.test(text) && lines.at(-1)?.text.includes("|");
    const bullet = isIndented || isCell || isRuler(text) ? undefined : BULLET.exec(text)?.[0];
    if (bullet) {
      margins.push(bullet.length - marks.length);
      text = blanked(bullet) + text.slice(bullet.length);
    }
    const words = text.trimStart();
    const fence = FENCE.exec(words)?.[0];
    const html = RAW_HTML.exec(words)?.[1];
    if (words.startsWith("<!--")) {
      open = { block: "comment", end: /-->/ };
    } else if (!isIndented && (fence || html)) {
      open = {
        block: "fenced",
        end: new RegExp(fence ? `^\\s*${fence}+\\s*$` : `</${html}>`, "i"),
      };
    }
    const interrupts = bullet !== undefined || depth > depthBefore || /^#{1,6} +[^|\s]/.test(words);
    lines.push({
      block: open?.block ?? (isIndented ? "indented" : "text"),
      text,
      start,
      interrupts,
    });
    open = !fence && open?.end.test(words) ? null : open;
  }
  return lines;
}

/**
 * A table starts at a line with a ruler below it, and takes each line with a bar that follows. After
 * a blank line or a comment it takes only those with as many cells as its header, since prose may
 * hold a bar too. After anything else it takes none.
 */
function tableLines(
  lines: readonly BlockLine[],
  file: string,
  isShown: (line: BlockLine) => boolean,
): MarkdownLine[] {
  let ruler = "";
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
      [ruler, place] = [next.text, "inside"];
      const bounds = cellBounds(line, ruler, file);
      // Text before the first bar would shift every heading along.
      if (opensWithBar(ruler) && !opensWithBar(text) && bounds.length > cellsOfRuler(ruler) + 1) {
        bounds.shift();
      }
      width = bounds.length;
      return { kind: "header", text, bounds };
    }
    const bounds = hasBar && width > 0 && !isRuler(text) ? cellBounds(line, ruler, file) : [];
    const fits = bounds.length === width && (opensWithBar(text) || /\|\s*\d/.test(text));
    if (hasBar && (place === "inside" || (place === "gap" && fits))) {
      place = "inside";
      return { kind: isShown(line) ? "row" : "stray", text, bounds };
    }
    if (text.trim() === "") {
      place = place === "outside" ? place : "gap";
    } else if (place === "gap" || FENCE.test(text.trimStart())) {
      place = "outside";
    }
    return width > 0 && fits && opensWithBar(text)
      ? { kind: "stray", text, bounds }
      : { kind: "text", text, bounds: [] };
  });
}

function opensWithBar(line: string): boolean {
  return /^\s*[|+]/.test(line);
}

function cellsOfRuler(ruler: string): number {
  return ruler.split(/[|+]/).filter((cell) => cell.includes("-")).length;
}

function cellBounds({ text, start }: BlockLine, ruler: string, file: string): number[] {
  const bars: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/\\.|\|/g)) {
    if (mark === "|") {
      checkCount(file, "columns", bars.push(index) - 1);
    }
  }
  const closed = bars.length > 0 && text.slice(bars[bars.length - 1] + 1).trim() === "";
  // In a table without outer bars, a line that starts with one and is a cell short starts with a blank.
  const startsBlank = !closed && !opensWithBar(ruler) && bars.length + 1 === cellsOfRuler(ruler);
  const opened = bars.length > 0 && text.slice(0, bars[0]).trim() === "" && !startsBlank;
  return [
    ...(opened ? [] : [text.search(/\S/) - 1]),
    ...bars,
    ...(closed ? [] : [text.length]),
  ].map((at) => start + at);
}
