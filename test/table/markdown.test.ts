import fc from "fast-check";
import { Marked } from "marked";
import { expect, test } from "vitest";
import { parseRoster } from "../../src/lab.js";
import { markdownTabs } from "../../src/table/text/markdown.js";
import { NEWT_AND_TOAD, POND, read, refusal } from "../roster/rules.js";

const HEAD = "| Name | HP | Hit |\n|---|---|---|\n";
const NEWT = "| Newt | 10 | 4 |\n";
const TOAD = "| Toad | 9 | 3 |\n";
const OGRE = "| Ogre | 99 | 9 |\n";
const TABLE = HEAD + NEWT + TOAD;
const behind = (mark: string, text: string) => text.replace(/^(?=.)/gm, mark);

test.each([
  ["a table in a comment", `${TABLE}\n<!-- cut\n\n${HEAD}${OGRE}-->\n`],
  ["a row in a comment", `${HEAD}${NEWT}<!-- ${OGRE.trim()} -->\n${TOAD}`],
  ["rows in a comment", `${HEAD}${NEWT}<!--\n${OGRE}-->\n${TOAD}`],
  ["a comment among rows with no outer bars", `${HEAD}Newt | 10 | 4\n<!-- cut -->\nToad | 9 | 3\n`],
  ["a blank line between rows", `${HEAD}${NEWT}\n${TOAD}`],
  ["a comment that is never closed", `${TABLE}<!--\n${OGRE}`],
  ["comments in and after a row", `${HEAD}| Newt | 10 <!-- was 12 --> | 4 | <!-- ok -->\n${TOAD}`],
  ["a fenced row", `${TABLE}\nCopy this:\n\n\`\`\`\n${OGRE}\`\`\`\n`],
  ["a fenced table above", `~~~md\n${HEAD}${OGRE}\`\`\`\n${OGRE}~~~\n${TABLE}`],
  ["a fence in a longer one", `${TABLE}\`\`\`\`\n\`\`\`\n${HEAD}${OGRE}\`\`\`\n\`\`\`\`\n`],
  ["fenced CSV", `${TABLE}\n\`\`\`\nName,HP,Hit\nOgre,99,9\n\`\`\`\n`],
  ["indented code", `${TABLE}\n${behind("    ", HEAD + OGRE)}\n\t${OGRE}`],
  ["preformatted text", `${TABLE}\n<pre>\n\n${HEAD}${OGRE}</pre>\n`],
  ["prose with bars", `${TABLE}\n## Key\nOgre | 99 | 9\n`],
  ["a quotation", `> [!NOTE]\n${behind("> ", HEAD + NEWT)}\n${HEAD}${TOAD}`],
  ["an inner list", `${HEAD}${NEWT}\n1. Big\n   - Toads\n\n${behind("     ", HEAD + TOAD)}`],
  ["bars that come and go", "Name | HP | Hit\n---|---|---\n| Newt | 10 | 4\nToad | 9 | 3 |\n"],
  ["tags", `${HEAD}| <img src="n.png"> <b>Newt</b> | 10 | 4 |\n${TOAD}`],
  ["the only table, pasted in a fence", `Here:\n\`\`\`markdown\n${TABLE}\`\`\`\n`],
  ["the only table, indented", behind("    ", TABLE)],
])("%s", (_, text) => {
  expect(read(text, POND)).toEqual(NEWT_AND_TOAD);
  expect(read(text.replaceAll("\n", "\r\n"), POND)).toEqual(NEWT_AND_TOAD);
});

test.each([
  [`${TABLE}\n## Bosses\n${OGRE}`, "outside the table"],
  [`${TABLE}\nLevel caps | 20 | 30\n`, "outside the table"],
  [`${TABLE}\n| Ogre | 99 |\n`, "outside the table"],
  [`${TABLE}    ${OGRE}`, "outside the table"],
  [`${TABLE}| ~~Ogre~~ | 99 | 9 |\n`, "struck out"],
  [`${TABLE}| Ogre | 9<sup>1</sup> | 9 |\n`, "Ogre"],
])("the last row of %j neither plays nor vanishes", (text, cause) => {
  expect(parseRoster(text, POND).fighters).toHaveLength(2);
  expect(refusal(text, POND).message).toContain(cause);
});

test("a text whose only table is in a comment is refused", () => {
  expect(refusal(`# Pond\n<!--\n${TABLE}-->`, POND).message).toContain("comment, at line 3");
});

test("a CSV file may hold a table in a cell", () => {
  const text = `Name,HP,Hit,Notes\nNewt,10,4,"Young:\n${HEAD}${OGRE}"\nToad,9,3,`;
  expect(read(text, POND)).toEqual(NEWT_AND_TOAD);
});

test("the rows are those that a Markdown renderer shows in tables", () => {
  const wrappers: ((table: string) => string)[] = [
    (table) => table,
    (table) => `## Title\n${table}`,
    (table) => `<!--\n${table}-->\n`,
    (table) => `\`\`\`\n${table}\`\`\`\n`,
    (table) => `~~~~\n~~~\n${table}~~~~\n`,
    (table) => `Code:\n\n${behind("    ", table)}`,
    (table) => behind("> ", table),
    (table) => `- Item\n\n${behind("  ", table)}`,
    (table) => `10. Item\n\n${behind("    ", table)}`,
    (table) => table.replace(/^\| | \|$/gm, ""),
  ];
  const block = fc.array(fc.constantFrom(...wrappers), { minLength: 1, maxLength: 3 });
  const marked = new Marked();
  fc.assert(
    fc.property(fc.array(block, { maxLength: 4 }), (blocks) => {
      const parts = blocks.map((wraps, at) =>
        wraps.reduce((text, wrap) => wrap(text), `${HEAD}| Ogre${at} | 1 | 2 |\n`),
      );
      const text = [TABLE, ...parts].join("\nWords.\n\n");
      const shown = [...marked.parse(text).matchAll(/<tr>\s*<td>(\w+)/g)].map(([, name]) => name);
      const names = markdownTabs(text, "r.md").flatMap((tab) =>
        tab.read().rows.flatMap(([name]) => (name && name !== "Name" ? name : [])),
      );
      expect(names, text).toEqual(shown);
    }),
    { seed: 1, numRuns: 400 },
  );
});
