import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../cli/run.js";

export interface Block {
  /** "docs/games.md:12". */
  place: string;
  language: string;
  /** `file=NAME`, `skip` and the like. */
  marks: Record<string, string>;
  text: string;
}

const BLOCK_OR_HEADING = /^```(?<info>.*)\n(?<text>[\s\S]*?)^```$|^(?<level>#+) (?<heading>.+)/gm;

export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function readPage(page: string) {
  return readFileSync(join(ROOT, page), "utf8");
}

export function sectionsOf(page: string) {
  const source = readPage(page);
  const sections: { heading: string; blocks: Block[] }[] = [];
  for (const { groups, index } of source.matchAll(BLOCK_OR_HEADING)) {
    if (groups.heading === undefined) {
      const [language, ...marks] = groups.info.split(" ");
      sections.at(-1).blocks.push({
        place: `${page}:${source.slice(0, index).split("\n").length}`,
        language,
        marks: Object.fromEntries(marks.map((mark) => mark.split("="))),
        text: groups.text,
      });
    } else if (groups.level.length <= 2) {
      sections.push({ heading: groups.heading, blocks: [] });
    }
  }
  return sections;
}

/** Links within the project whose file, or heading in it, is not there. */
export function brokenLinks(page: string) {
  const prose = readPage(page)
    .replace(BLOCK_OR_HEADING, "")
    .replace(/`[^`\n]*`/g, "");
  return (prose.match(/(?<=\]\()(?!\w+:)[^)]+/g) ?? []).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path === "" ? page : join(dirname(page), path);
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
}

function anchorsOf(page: string) {
  return Array.from(readPage(page).matchAll(BLOCK_OR_HEADING), ({ groups }) =>
    groups.heading
      ?.toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}
