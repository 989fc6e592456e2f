import type { Chart } from "./charts.js";
import { opening } from "./sides.js";
import type { Table } from "./table.js";

export type Block =
  | Prose
  /** To be copied whole, so it is never broken over lines. */
  | { readonly kind: "code"; readonly text: string }
  | Table
  /** The page draws the charts. A terminal prints the table instead, or without one nothing. */
  | { readonly kind: "charts"; readonly charts: readonly Chart[]; readonly table: Table | null }
  /** What is shown only to a reader who asks for it. */
  | { readonly kind: "folded"; readonly title: string; readonly blocks: readonly Block[] };

type Prose = {
  readonly kind: "headline" | "heading" | "text" | "aside" | "caution";
  readonly text: string;
};

/** Blocks and lists of them, with gaps where there is nothing to say. */
type Part = Block | readonly Part[] | null | false | undefined;
export type Said = string | null | false | undefined;

export function blocks(...parts: readonly Part[]): Block[] {
  return parts.flatMap((part) => (!part ? [] : "kind" in part ? part : blocks(...part)));
}

/** The same under a heading, which is left out with them if there are none. */
export function section(title: string, ...parts: readonly Part[]): Block[] {
  const body = blocks(...parts);
  return body.length > 0 ? [{ kind: "heading", text: title }, ...body] : [];
}

export function folded(title: string, ...parts: readonly Part[]): Block | null {
  const body = blocks(...parts);
  return body.length > 0 ? { kind: "folded", title, blocks: body } : null;
}

/** Sentences as one paragraph. */
export function paragraph(...sentences: readonly Said[]): string {
  return sentences.flatMap((it) => (it ? opening(it) : [])).join(" ");
}

/** The same as a block. Null if there are none. */
export function prose(kind: Prose["kind"], ...sentences: readonly Said[]): Prose | null {
  const text = paragraph(...sentences);
  return text ? { kind, text } : null;
}

export function charts(all: readonly Chart[], table: Table | null): Block {
  return { kind: "charts", charts: all, table };
}
