import { fold } from "../core/names.js";

/** Finds rows by name, exactly or in any case and spacing. */
export class NameIndex {
  readonly #names: readonly string[];
  readonly #exact: ReadonlyMap<string, number>;
  /** Built at the first name that is not exact. Rows may differ only in case, so it has lists. */
  #folded: Map<string, number[]> | undefined;

  constructor(names: readonly string[]) {
    this.#names = names;
    this.#exact = new Map(names.map((name, row) => [name, row]));
  }

  exact(name: string): number | undefined {
    return this.#exact.get(name);
  }

  /** The rows whose names differ from this one at most in case or spacing. */
  near(name: string): readonly number[] {
    if (!this.#folded) {
      this.#folded = new Map();
      for (const [row, key] of this.#names.map(fold).entries()) {
        const alike = this.#folded.get(key) ?? [];
        alike.push(row);
        this.#folded.set(key, alike);
      }
    }
    return this.#folded.get(fold(name)) ?? [];
  }
}

export interface Aliased {
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** Where a name stands in a short list, or -1. As a heading does, it matches in any case and spacing, or by an alias. */
export function findNamed(items: readonly Aliased[], text: string): number {
  const key = fold(text);
  const found =
    items.find(({ name }) => name === text.trim()) ??
    items.find(({ name }) => fold(name) === key) ??
    items.find(({ aliases = [] }) => aliases.some((alias) => fold(alias) === key));
  return found ? items.indexOf(found) : -1;
}
