import { decodeText, encodeText } from "../../table/encoding.js";
import type { Game, Rulebook } from "../model.js";
import type { StatEdit } from "../roster/splice.js";
import { resolveTarget } from "./edits.js";
import type { SheetEdit } from "./sheet-cells.js";

export interface ConstantEdit {
  readonly index: number;
  readonly to: number;
}

/** A patch's edits, by the file that they belong in. */
export function sortEdits(
  game: Game,
  edits: readonly { readonly target: string; readonly to: number }[],
): { constants: ConstantEdit[]; stats: StatEdit[]; cells: SheetEdit[] } {
  const resolved = edits.map(({ target, to }) => ({ ...resolveTarget(game, target), to }));
  return {
    constants: resolved.filter((edit) => edit.kind === "constant"),
    stats: resolved.filter((edit) => edit.kind === "stat"),
    cells: resolved.filter((edit) => edit.kind === "cell"),
  };
}

/** The rulebook's text with only these values replaced. A percentage stays one. */
export function spliceRulebook(rulebook: Rulebook, edits: readonly ConstantEdit[]): string {
  return edits
    .toSorted((a, b) => b.index - a.index)
    .reduce((text, { index, to }) => {
      const [start, end] = rulebook.constants[index].span;
      const old = text.slice(start, end);
      const percent = `${Number((to * 100).toPrecision(15))}%`;
      const written =
        (old.trimEnd().endsWith("%") ? percent : to) + old.slice(old.trimEnd().length);
      return text.slice(0, start) + written + text.slice(end);
    }, rulebook.text);
}

/** The same for the bytes that the rulebook was read from, in their own encoding. */
export function spliceRulebookFile(
  bytes: Uint8Array,
  rulebook: Rulebook,
  edits: readonly ConstantEdit[],
): Uint8Array {
  const decoded = decodeText(bytes);
  const marks = decoded.text.slice(0, decoded.text.length - rulebook.text.length);
  return encodeText({ ...decoded, text: marks + spliceRulebook(rulebook, edits) });
}
