import { equal } from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import { fastestOf, row, timeNode } from "./measure.mjs";

// Reports on the reading alone: its time, and the heap that the roster then holds.
const READ = `
  import { readFileSync } from "node:fs";
  import { createHash } from "node:crypto";
  import { builtinGame, parseRoster } from "./dist/lab.js";
  const { rulebook } = builtinGame("d20");
  const bytes = readFileSync(0);
  const heap = () => (gc(), process.memoryUsage().heapUsed);
  const before = heap();
  const started = performance.now();
  const { fighters } = parseRoster(bytes, rulebook);
  const seconds = (performance.now() - started) / 1000;
  const held = heap() - before;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const checksum = createHash("sha256").update(JSON.stringify(fighters)).digest("hex").slice(0, 8);
  console.log(JSON.stringify({ seconds, held, megabytes, checksum }));
`;

async function read(stdin) {
  const { stdout } = await timeNode(["--expose-gc", "--input-type=module", "-e", READ], { stdin });
  return JSON.parse(stdout);
}

function roster(count) {
  const fighter = (_, at) => [
    `Fighter ${at}`,
    1 + (at % 997),
    10 + (at % 11),
    at % 7,
    `${1 + (at % 3)}d8+${at % 5}`,
  ];
  return [["name", "hp", "armor", "attack", "weapon"], ...Array.from({ length: count }, fighter)];
}

function csv(rows) {
  return rows.map((cells) => `${cells.join(",")}\r\n`).join("");
}

function xlsx(rows) {
  const cell = (value) =>
    typeof value === "number"
      ? `<c><v>${value}</v></c>`
      : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const link = (type, target) =>
    strToU8(
      `<Relationships><Relationship Id="a" Type="${type}" Target="${target}"/></Relationships>`,
    );
  const data = rows.map((cells) => `<row>${cells.map(cell).join("")}</row>`).join("");
  return zipSync({
    "_rels/.rels": link("officeDocument", "book.xml"),
    "_rels/book.xml.rels": link("worksheet", "sheet.xml"),
    "book.xml": strToU8('<workbook><sheets><sheet name="Roster" id="a"/></sheets></workbook>'),
    "sheet.xml": strToU8(`<worksheet><sheetData>${data}</sheetData></worksheet>`),
  });
}

const checksums = [];
for (const format of [csv, xlsx]) {
  const files = [10_000, 100_000].map((count) => format(roster(count)));
  const { small, large } = await fastestOf(3, {
    small: () => read(files[0]),
    large: () => read(files[1]),
  });
  row(`${format.name}: time for 100,000 rows / 10,000`, large.seconds / small.seconds, {
    atMost: 12,
    detail: `${(large.seconds * 1000).toFixed(0)} ms, checksum ${large.checksum}`,
  });
  row(`${format.name}: memory held for 100,000 rows / 10,000`, large.held / small.held, {
    atMost: 12,
    detail: `${(large.held / 2 ** 20).toFixed(0)} MB; the process peaks at ${large.megabytes.toFixed(0)} MB`,
  });
  checksums.push(large.checksum);
}
equal(checksums[0], checksums[1]);
