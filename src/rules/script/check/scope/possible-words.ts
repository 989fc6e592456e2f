import type { NamedRow, Stat } from "../../../model.js";
import type { Formula } from "../../../program.js";
import type { Checker } from "./checker.js";
import type { Declarations } from "./declarations.js";

/** The stat or column that a formula reads, if it is no more than that. */
export function statReadBy(book: Declarations, formula: Formula): Stat | undefined {
  if (formula.kind === "cell") {
    return book.sheets[formula.sheet].stats[formula.stat];
  }
  return formula.kind === "field" ? book.stats[formula.field] : undefined;
}

/** Each word that a formula can give, with a formula that it comes from. Ask in `afterAll`. */
export function possibleWords(
  checker: Checker,
  formula: Formula,
  at: number,
): Map<number, Formula> {
  const { words, classes } = checker.book;
  const found = new Map<number, Formula>();
  for (const origin of checker.origins.of(formula)) {
    const listed =
      origin.kind === "class"
        ? classes.map(({ name }) => name ?? "")
        : (statReadBy(checker.book, origin)?.words ?? []);
    checker.spend(at, (1 + listed.length) / 16);
    for (const word of origin.kind === "literal"
      ? [origin.value]
      : listed.map((it) => words.indexOf(it))) {
      found.set(word, found.get(word) ?? origin);
    }
  }
  return found;
}

/** A word that names a row or a fighter, with the place that a message about it points to. */
export function namedBy(
  { book }: Checker,
  formula: Formula,
  word: number,
  origin: Formula,
): Omit<NamedRow, "sheet"> {
  return {
    name: book.words.declare(book.words.spellings[word]),
    at: origin.kind === "literal" ? origin.at : formula.at,
    heldBy: origin.kind === "class" ? "class" : (statReadBy(book, origin)?.name ?? null),
  };
}
