import { ok } from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import { inTurns, timeNode } from "./measure.mjs";
import { cost, ratios, row, runParts } from "./report.mjs";

// Reports on the reading alone: its time, and the heap that the roster then holds.
const READ = `
  import { readFileSync } from "node:fs";
  import { createHash } from "node:crypto";
  import { now } from "./bench/clock.mjs";
  import { builtinGame, parseRoster } from "./dist/lab.js";
  const { rulebook } = builtinGame("d20");
  const bytes = readFileSync(0);
  const heap = () => (gc(), process.memoryUsage().heapUsed);
  const before = heap();
  const started = now();
  const roster = parseRoster(bytes, rulebook);
  const seconds = now() - started;
  const held = heap() - before;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const checksum = createHash("sha256").update(JSON.stringify(roster.fighters)).digest("hex").slice(0, 8);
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

/** With notes after the numbers, a bad or repeated row in every ten, and a total. */
function messy([header, ...rows]) {
  const noted = rows.map(([name, hp, ...rest]) => [name, `${hp} (2d8)`, ...rest]);
  const bad = rows
    .filter((_, at) => at % 20 === 0)
    .flatMap(([name, , ...rest]) => [
      [`Odd ${name}`, "VARIES", ...rest],
      [`Odd ${name}`, 1, ...rest],
    ]);
  const kept = [...noted.slice(bad.length), ...bad];
  const armor = kept.reduce((sum, cells) => sum + cells[2], 0);
  return csv([header, ...kept, ["Total", "", armor]]);
}

function sideways(rows) {
  return csv(rows[0].map((_, column) => rows.map((cells) => cells[column])));
}

function markdown([header, ...rows]) {
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  return `# Fighters\n\n${lines.join("\n")}\n`;
}

function ods(rows) {
  const cell = (value) =>
    typeof value === "number"
      ? `<table-cell value-type="float" value="${value}"><p>${value}</p></table-cell>`
      : `<table-cell value-type="string"><p>${value}</p></table-cell>`;
  const data = rows.map((cells) => `<table-row>${cells.map(cell).join("")}</table-row>`).join("");
  return zipSync({
    "content.xml": strToU8(`<spreadsheet><table name="Roster">${data}</table></spreadsheet>`),
  });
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

const checksums = new Set();

async function measure(format) {
  // A sideways table has a column for each fighter, and 16,384 columns at most.
  const counts = format === sideways ? [1_600, 16_000] : [10_000, 100_000];
  const files = counts.map((count) => format(roster(count)));
  const { small, large } = await inTurns(3, {
    small: () => read(files[0]),
    large: () => read(files[1]),
  });
  const sizes = `${counts[1].toLocaleString("en")} fighters / ${counts[0].toLocaleString("en")}`;
  row(`${format.name}: time for ${sizes}`, ratios(large, small), {
    atMost: 12,
    detail: cost(large),
  });
  row(
    `${format.name}: memory held for ${sizes}`,
    ratios(large, small, (run) => run.held),
    {
      atMost: 12,
      detail: `${(large[0].held / 2 ** 20).toFixed(0)} MB`,
    },
  );
  if (format !== messy && format !== sideways) {
    checksums.add(large[0].checksum);
  }
}

const formats = [csv, markdown, xlsx, ods, messy, sideways];
await runParts(Object.fromEntries(formats.map((format) => [format.name, () => measure(format)])));
ok(checksums.size <= 1, "Every format must give the same fighters.");
