import { strToU8, zipSync } from "fflate";
import { addressOf, cellText, isBlank, type Tab } from "../../../table/table.js";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const LINK = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-";

/** A workbook of values alone. Numbers stay numbers, and text is never a formula. */
export function xlsxOf(tabs: readonly Tab[]): Uint8Array<ArrayBuffer> {
  const each = (write: (tab: Tab, id: number) => string): string =>
    tabs.map((tab, at) => write(tab, at + 1)).join("");
  const links = (list: string): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${list}</Relationships>`;
  const link = (id: number, kind: string, target: string): string =>
    `<Relationship Id="r${id}" Type="${LINK}/${kind}" Target="${target}"/>`;
  const part = (path: string, kind: string): string =>
    `<Override PartName="/xl/${path}" ContentType="${TYPE}officedocument.spreadsheetml.${kind}+xml"/>`;
  const sheets = each(
    ({ name, hidden }, id) =>
      `<sheet name="${escaped(name)}" sheetId="${id}" state="${hidden ? "hidden" : "visible"}" r:id="r${id}"/>`,
  );
  const parts = [
    [
      "[Content_Types].xml",
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
        `<Default Extension="rels" ContentType="${TYPE}package.relationships+xml"/>` +
        `${part("workbook.xml", "sheet.main")}${each((_, id) => part(`sheet${id}.xml`, "worksheet"))}</Types>`,
    ],
    ["_rels/.rels", links(link(1, "officeDocument", "xl/workbook.xml"))],
    [
      "xl/workbook.xml",
      `<workbook xmlns="${MAIN}" xmlns:r="${LINK}"><sheets>${sheets}</sheets></workbook>`,
    ],
    ["xl/_rels/workbook.xml.rels", links(each((_, id) => link(id, "worksheet", `sheet${id}.xml`)))],
    ...tabs.map((tab, at) => [`xl/sheet${at + 1}.xml`, sheetXml(tab)]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])));
}

function sheetXml({ rows }: Tab): string {
  const lines = rows.map((cells, row) => {
    const written = cells.map((cell, column) => {
      const address = addressOf({ row, column });
      if (typeof cell === "number") {
        return `<c r="${address}"><v>${cell}</v></c>`;
      }
      const text = `<is><t xml:space="preserve">${escaped(cellText(cell))}</t></is>`;
      return isBlank(cell) ? "" : `<c r="${address}" t="inlineStr">${text}</c>`;
    });
    return `<row r="${row + 1}">${written.join("")}</row>`;
  });
  return `<worksheet xmlns="${MAIN}"><sheetData>${lines.join("")}</sheetData></worksheet>`;
}

/** XML has no way to hold a control character, so a workbook writes one as `_x001B_`. */
function escaped(text: string): string {
  const code = (mark: string): number => mark.charCodeAt(0);
  return text
    .replace(
      /[^\P{Cc}\t\n]|_(?=x[\da-f]{4}_)/giu,
      (it) => `_x${code(it).toString(16).padStart(4, "0")}_`,
    )
    .replace(/[&<>"]/g, (mark) => `&#${code(mark)};`);
}
