import { GLOSSARY, type GlossaryEntry } from "../../../rules/glossary.js";
import { EMBEDDED } from "./reference.generated.js";

/** A heading of the manual, and what is under it. The first of a page has the page's title. */
export interface Section {
  readonly id: string;
  readonly page: string;
  readonly title: string;
  readonly text: string;
  readonly html: string;
}

export const SECTIONS: readonly Section[] = EMBEDDED;

export interface Found {
  readonly names: readonly GlossaryEntry[];
  /** Each with its sentence that has most of the words. */
  readonly sections: readonly { readonly section: Section; readonly excerpt: string }[];
}

/** What has every word of the query, with those first that have it in their name or title. */
export function search(query: string): Found {
  const words = simplified(query).split(/\s+/).filter(Boolean);
  const countIn = (text: string): number =>
    words.filter((it) => simplified(text).includes(it)).length;
  const ranked = <Item>(
    items: readonly Item[],
    partsOf: (item: Item) => [string, string],
  ): Item[] =>
    items
      .map((item) => {
        const [title, text] = partsOf(item);
        const score = countIn(title) + Number(words.includes(simplified(title)));
        return { item, score, hasAll: countIn(`${title} ${text}`) === words.length };
      })
      .filter(({ hasAll }) => hasAll)
      .sort((a, b) => b.score - a.score)
      .map(({ item }) => item);
  return {
    names: ranked(GLOSSARY, ({ name, text }) => [name, text]),
    sections: ranked(SECTIONS, ({ title, text }) => [title, text]).map((section) => ({
      section,
      excerpt: section.text
        .split(/(?<=[.:])\s+(?=[A-Z`])/)
        .reduce((best, sentence) => (countIn(sentence) > countIn(best) ? sentence : best)),
    })),
  };
}

/** So that "re-roll" finds `reroll`. */
function simplified(text: string): string {
  return text.toLowerCase().replace(/[-`()]/g, "");
}
