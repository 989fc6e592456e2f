import { didYouMean, fold } from "../../core/names.js";
import { listed, quote } from "../../core/text.js";
import { SAVE_AS } from "../format.js";
import {
  badFile,
  bestFit,
  checkCount,
  checkFileSize,
  type Row,
  TABLE_LIMITS,
  type Table,
  type TableRequest,
} from "../table.js";
import { Archive } from "./archive.js";
import { readSheet } from "./sheet.js";
import { type Lookups, readDateStyles, readStrings } from "./values.js";
import { readXml } from "./xml.js";

// Workbook libraries read a formula with no stored value as a blank, which would then take a
// default, and they unpack without a limit.

interface Sheet {
  readonly name: string;
  readonly path: string;
  readonly hidden: boolean;
}

/** A reference from one part of the archive to another. */
interface Link {
  readonly id: string | undefined;
  readonly kind: string;
  readonly path: string;
}

/** A part that gives each away. */
const OTHER_ARCHIVES: readonly (readonly [string, string])[] = [
  ["content.xml", "an OpenDocument file (.ods)"],
  ["Index/Document.iwa", "a Numbers file"],
  ["Index.zip", "a Numbers file"],
  ["xl/workbook.bin", "a binary workbook (.xlsb)"],
  ["word/document.xml", "a Word document"],
];

/** Reads the sheet that is asked for, or else the first whose header fits best. */
export function readWorkbook(bytes: Uint8Array, request: TableRequest): Table {
  const { file } = request;
  checkFileSize(file, bytes.length);
  const archive = new Archive(bytes, file);
  const other = OTHER_ARCHIVES.find(([path]) => archive.has(path))?.[1];
  const main = linksOf(archive, "").find(({ kind }) => kind === "officeDocument");
  if (other || !main) {
    throw badFile(file, `is ${other ?? "a zip archive"}, which whowins cannot read. ${SAVE_AS}`);
  }
  const links = linksOf(archive, main.path);
  const [strings, styles] = ["sharedStrings", "styles"].map((part) =>
    links.find(({ kind, path }) => kind === part && archive.has(path)),
  );
  const { sheets, uncalculated } = readContents(archive, main.path, links);
  const lookups: Lookups = {
    uncalculated,
    strings: strings ? readStrings(archive, strings.path) : [],
    dateStyles: styles ? readDateStyles(archive, styles.path) : [],
  };
  const top = ({ path }: Sheet): Row[] =>
    readSheet(archive, path, lookups, TABLE_LIMITS.headerRows);
  const [sheet, ...rivals] =
    request.sheet === undefined
      ? fittest(sheets, (each) => bestFit(top(each), request.fit))
      : [named(sheets, request.sheet, file)];
  const notices =
    rivals.length > 0
      ? [`Read the sheet ${quote(sheet.name)}, not ${namesOf(rivals, "or")}. Choose with --sheet.`]
      : [];
  const rows = readSheet(archive, sheet.path, lookups);
  return { file, rows, separator: null, sheet: sheet.name, notices };
}

/** The best, and then the other sheets that may hold a roster too. */
function fittest(sheets: readonly Sheet[], fitOf: (sheet: Sheet) => number): readonly Sheet[] {
  const shown = sheets.some(({ hidden }) => !hidden)
    ? sheets.filter(({ hidden }) => !hidden)
    : sheets;
  if (shown.length === 1) {
    return shown;
  }
  const trials = shown.map((sheet) => ({ sheet, fit: fitOf(sheet) })).sort((a, b) => b.fit - a.fit);
  return trials.filter(({ fit }) => fit >= trials[0].fit / 2).map(({ sheet }) => sheet);
}

function named(sheets: readonly Sheet[], wanted: string, file: string): Sheet {
  const sheet =
    sheets.find(({ name }) => name === wanted) ??
    sheets.find(({ name }) => fold(name) === fold(wanted)) ??
    (/^\d+$/.test(wanted) ? sheets[Number(wanted) - 1] : undefined);
  if (!sheet) {
    const hint = didYouMean(
      wanted,
      sheets.map(({ name }) => name),
    );
    throw badFile(
      file,
      `has no sheet ${quote(wanted)}.${hint || ` It has ${namesOf(sheets, "and")}.`}`,
    );
  }
  return sheet;
}

function namesOf(sheets: readonly Sheet[], joiner: "and" | "or"): string {
  return listed(
    sheets.map(({ name }) => quote(name)),
    joiner,
  );
}

function readContents(
  archive: Archive,
  workbook: string,
  links: readonly Link[],
): { sheets: Sheet[]; uncalculated: boolean } {
  let uncalculated = false;
  const sheets: Sheet[] = [];
  const byId = new Map(links.map((link) => [link.id, link]));
  readXml(archive, workbook, {
    open(tag, attribute): void {
      uncalculated ||= tag === "calcPr" && /^(?:1|true)$/.test(attribute("fullCalcOnLoad") ?? "");
      const link = tag === "sheet" ? byId.get(attribute("id")) : undefined;
      if (link?.kind === "worksheet") {
        const hidden = (attribute("state") ?? "visible") !== "visible";
        sheets.push({ name: attribute("name") ?? "", path: link.path, hidden });
        checkCount(archive.file, "sheets", sheets.length);
      }
    },
  });
  if (sheets.length === 0) {
    throw badFile(archive.file, `has no sheet of cells. ${SAVE_AS}`);
  }
  return { sheets, uncalculated };
}

function linksOf(archive: Archive, part: string): Link[] {
  const folder = part.slice(0, part.lastIndexOf("/") + 1);
  const list = `${folder}_rels/${part.slice(folder.length)}.rels`;
  const links: Link[] = [];
  if (archive.has(list)) {
    readXml(archive, list, {
      open(_, attribute): void {
        const target = (attribute("Target") ?? "").replace(/^\.\//, "");
        links.push({
          id: attribute("Id"),
          kind: attribute("Type")?.split("/").at(-1) ?? "",
          path: target.startsWith("/") ? target.slice(1) : folder + target,
        });
      },
    });
  }
  return links;
}
