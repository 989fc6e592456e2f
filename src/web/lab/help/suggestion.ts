import { type GlossaryEntry, glossaryOf } from "../../../rules/glossary.js";

/** A name that may stand at some place in a file, and its line of help. */
export interface Suggestion extends Pick<GlossaryEntry, "name" | "usage" | "text"> {
  /** What sort of thing it is, in a word or two. */
  readonly kind: string;
  /** Where the reference says more. Null for a rulebook's own names. */
  readonly section: string | null;
}

export function builtIn(kind: string, ...groups: string[]): Suggestion[] {
  return glossaryOf(...groups).map((entry) => ({ ...entry, kind }));
}

export function isCalled({ name, usage }: Suggestion): boolean {
  return usage.startsWith(`${name}(`);
}

export function word(name: string, kind: string, text: string = ""): Suggestion {
  return { name, usage: name, kind, text, section: null };
}
