import { SAVE_AS } from "../format.js";
import { badFile, checkCount, TABLE_LIMITS } from "../table.js";
import type { LazyTab } from "../tabs.js";
import type { Archive } from "../zip/archive.js";
import { isTrue, readXml } from "../zip/xml.js";
import { type Lookups, readDateStyles, readStrings } from "./values.js";
import { readWorksheet, type Worksheet } from "./worksheet.js";

// Workbook libraries read a formula with no stored value as a blank, which would then take a
// default, and they unpack without a limit.

/** A reference from one part of the archive to another. */
interface Link {
  readonly id: string | undefined;
  readonly kind: string;
  readonly path: string;
}

/** The sheets of an xlsx workbook. Each is unpacked only when it is needed. */
export function xlsxTabs(archive: Archive): LazyTab[] {
  const main = linksOf(archive, "").find(({ kind }) => kind === "officeDocument");
  if (!main) {
    throw badFile(archive.file, `is a zip archive, which whowins cannot read. ${SAVE_AS}`);
  }
  const links = linksOf(archive, main.path);
  const [strings, styles] = ["sharedStrings", "styles"].map((part) =>
    links.find(({ kind, path }) => kind === part && archive.has(path)),
  );
  const { sheets, uncalculated } = readContents(archive, main.path, links);
  const lookups: Lookups = {
    // Excel lists the order in which it calculated, and programs that only write do not.
    calculation: uncalculated
      ? "needed"
      : links.some(({ kind }) => kind === "calcChain")
        ? "done"
        : "unknown",
    strings: strings ? readStrings(archive, strings.path) : [],
    dateStyles: styles ? readDateStyles(archive, styles.path) : [],
  };
  return sheets.map((sheet) => ({
    name: sheet.name,
    hidden: sheet.hidden,
    top: once(() => readWorksheet(archive, sheet, lookups, TABLE_LIMITS.headerRows).rows),
    read: once(() => readWorksheet(archive, sheet, lookups)),
  }));
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function readContents(
  archive: Archive,
  workbook: string,
  links: readonly Link[],
): { sheets: Worksheet[]; uncalculated: boolean } {
  let uncalculated = false;
  const sheets: Worksheet[] = [];
  const byId = new Map(links.map((link) => [link.id, link]));
  readXml(archive, workbook, {
    open(tag, attribute): void {
      uncalculated ||= tag === "calcPr" && isTrue(attribute("fullCalcOnLoad"));
      const link = tag === "sheet" ? byId.get(attribute("id")) : undefined;
      if (link?.kind === "worksheet") {
        const hidden = (attribute("state") ?? "visible") !== "visible";
        sheets.push({ name: attribute("name") ?? "", path: link.path, hidden });
        checkCount(archive.file, "sheets", sheets.length);
      }
    },
  });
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
