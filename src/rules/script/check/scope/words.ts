import { didYouMean, fold } from "../../../../core/names.js";
import { quote } from "../../../../core/text.js";
import type { Source } from "../../../yaml/source.js";

/** Numbers the rulebook's words. Spellings that fold alike are one word, spelt as first met. */
export class Words {
  readonly spellings: string[] = [];
  readonly #indexes: Map<string, number> = new Map();
  readonly #declared: Set<number> = new Set();
  readonly #mentions: Map<number, number> = new Map();

  /** Adds a word that a fighter can hold, and gives its one spelling. */
  declare(word: string): string {
    const index = this.indexOf(word);
    this.#declared.add(index);
    return this.spellings[index];
  }

  /** The index of a word that is used at a place, and may be declared before or after. */
  mention(word: string, at: number): number {
    const index = this.indexOf(word);
    this.#mentions.set(at, index);
    return index;
  }

  reportUndeclared(source: Source): void {
    const declared = this.spellings.filter((_, index) => this.#declared.has(index));
    for (const [at, index] of this.#mentions) {
      if (!this.#declared.has(index)) {
        const word = this.spellings[index];
        const hint = didYouMean(word, declared) || " Add it to a stat's `oneOf` or `anyOf` list.";
        source.report(at, `The word ${quote(word)} is on none of the rulebook's lists.${hint}`);
      }
    }
  }

  indexOf(word: string): number {
    const folded = fold(word);
    const index = this.#indexes.get(folded) ?? this.spellings.push(word) - 1;
    this.#indexes.set(folded, index);
    return index;
  }
}
