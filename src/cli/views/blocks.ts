import { printable } from "../../core/text.js";
import type { Block } from "../../report/parts/blocks.js";
import { colours } from "../output.js";
import { proseLines } from "../table.js";
import { tableBlockLines } from "./table-block.js";

const PAINTS = {
  headline: colours.bold,
  heading: colours.cyan,
  text: String,
  aside: colours.dim,
  caution: colours.yellow,
};

/** An answer for `printLines`. With `full`, nothing is left out for being long or minor. */
export function* blockLines(blocks: readonly Block[], full: boolean = false): Generator<string> {
  let last: Block | null = null;
  for (const block of blocks.flatMap((it) => unfolded(it, full))) {
    if (last && !runsOn(last, block)) {
      yield "";
    }
    last = block;
    if (block.kind === "table") {
      yield* tableBlockLines(block, full);
    } else if (block.kind === "code") {
      yield `  ${colours.green(printable(block.text))}`;
    } else {
      yield* proseLines(block.text, PAINTS[block.kind]);
    }
  }
}

type Printed = Exclude<Block, { kind: "charts" | "folded" }>;

function unfolded(block: Block, full: boolean): Printed[] {
  if (block.kind === "charts") {
    return block.table ? [block.table] : [];
  }
  if (block.kind === "folded") {
    const inside = block.blocks.flatMap((it) => unfolded(it, full));
    return full ? [{ kind: "heading", text: block.title }, ...inside] : [];
  }
  return [block];
}

/** Whether a block follows another with no blank line between. */
function runsOn(before: Block, { kind }: Block): boolean {
  const isProse = kind === "text" || kind === "code" || kind === "caution";
  return (
    before.kind === "heading" || (isProse && before.kind !== "table" && before.kind !== "aside")
  );
}
