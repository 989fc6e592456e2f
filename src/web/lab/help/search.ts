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

/** Words that other games use, by the manual's word for the same thing. */
const OTHER_WORDS: Readonly<Record<string, readonly string[]>> = {
  event: ["trigger", "hook", "proc", "passive"],
  status: ["buff", "debuff", "condition", "ailment"],
  reaction: ["counterattack", "riposte", "retaliate", "interrupt"],
  summon: ["spawn", "minion", "pet"],
  wave: ["reinforcement", "encounter"],
  gauge: ["atb", "timeline"],
};

export interface Found {
  readonly names: readonly GlossaryEntry[];
  /** Each section comes with the sentence that has most of the query's words. */
  readonly sections: readonly { readonly section: Section; readonly excerpt: string }[];
}

/** What has every word of the query, with those first that have it in their name or title. */
export function search(query: string): Found {
  const words = simplified(query).split(/\s+/).filter(Boolean);
  const meanings = words.map(meaningsOf);
  const countIn = (text: string): number =>
    meanings.filter((forms) => forms.some((it) => simplified(text).includes(it))).length;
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

/** A word without its ending, so that "triggered" finds "trigger", and the manual's own word for it. */
function meaningsOf(word: string): string[] {
  const stem = word.replace(/(?<=.{4})(?:e?s|ed|ing)$/, "");
  const isMeant = (usual: string): boolean =>
    OTHER_WORDS[usual].some((it) => it === word || it === stem || it === `${stem}e`);
  return [stem, ...Object.keys(OTHER_WORDS).filter(isMeant)];
}

/** Without case or marks, so that "re-roll" finds `reroll`. */
function simplified(text: string): string {
  return text.toLowerCase().replace(/[-`()]/g, "");
}
