import type { Formula, Statement } from "./program.js";

type Part = Formula | Statement;

/** Every formula and statement inside, and with `intoCalls` those of the actions that they call. */
export function partsIn(root: unknown, intoCalls: boolean): Part[] {
  const seen = new Set([root]);
  for (const node of seen) {
    for (const [key, inner] of typeof node === "object" ? Object.entries(node ?? {}) : []) {
      if (intoCalls || key !== "routines") {
        seen.add(inner);
      }
    }
  }
  return [...seen].filter((node): node is Part => node instanceof Object && "kind" in node);
}
