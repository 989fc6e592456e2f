import { EMBEDDED } from "./glossary.generated.js";

/** A key, function or other name of the language, as a row of the manual explains it. */
export interface GlossaryEntry {
  /** The first heading of its table, such as "Function" or "Key of a stat". */
  readonly group: string;
  readonly name: string;
  readonly usage: string;
  /** One line, with code between backticks. */
  readonly text: string;
  /** Its page and heading, as in `rulebook.md#stats`. */
  readonly section: string;
}

export const GLOSSARY: readonly GlossaryEntry[] = EMBEDDED;

export function glossaryOf(...groups: string[]): GlossaryEntry[] {
  return groups.flatMap((group) => GLOSSARY.filter((entry) => entry.group === group));
}
