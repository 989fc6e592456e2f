import type { RowType } from "../../../program.js";

/**
 * What a check of the scripts needs to know at one line, and may only find out at a later one.
 * The scripts are checked again for as long as this grows. Keys are offsets into the rulebook.
 */
export class Inferences {
  /** How many facts there are. */
  size: number = 0;
  /** The cost of all the checks so far, which share one limit. */
  cost: number = 0;
  readonly #rows: Map<number | string, RowType> = new Map();
  /** The holders that a check has asked about. Only a row in one of them can change the next. */
  readonly #asked: Set<number | string> = new Set();
  readonly #words: Map<number, Set<number>> = new Map();

  /** The kind of row, if any, in a local, or in a var by its name. */
  rowIn(holder: number | string): RowType | undefined {
    this.#asked.add(holder);
    return this.#rows.get(holder);
  }

  addRow(holder: number | string, type: RowType): void {
    if (!this.#rows.has(holder)) {
      this.#rows.set(holder, type);
      this.size += Number(this.#asked.has(holder));
    }
  }

  /** The words that the key in a pair of square brackets can be. */
  wordsAt(key: number): number[] {
    return [...(this.#words.get(key) ?? [])];
  }

  addWord(key: number, word: number): void {
    const words = this.#words.get(key) ?? new Set();
    this.size += Number(!words.has(word));
    this.#words.set(key, words.add(word));
  }
}
