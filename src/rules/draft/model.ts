/** Where a table is, and how it was opened. The rulebook keeps each. */
export interface TableSource {
  /** From the rulebook's folder. */
  readonly path?: string;
  readonly sheet?: string;
  readonly encoding?: string;
  /** For a file that has none. */
  readonly headings?: readonly string[];
}

export interface DraftOptions extends TableSource {
  /** The heading of the fighters' health, or "none". */
  readonly health?: string;
  /** Whether the rows are cards. Left out, that is guessed. */
  readonly cards?: boolean;
}

export interface RulebookDraft {
  /** Of the rulebook. */
  readonly text: string;
  /** For cards: the roster, in which each player has a deck of them. */
  readonly decks: { readonly name: string; readonly content: string } | null;
  /** How many of the file's rows it reads. */
  readonly rows: number;
  readonly fighters: readonly string[];
  /** Whether the fighters are bought with points. */
  readonly hasPrices: boolean;
  /** Whether rows that were taken for fighters look like cards too. */
  readonly mayBeCards?: boolean;
  /** What was guessed and what was left out, a sentence or two each. */
  readonly notes: readonly string[];
}
