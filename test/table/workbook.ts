import { strToU8, zipSync } from "fflate";

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A number, text, a gap, or a cell's own attributes and XML. */
type Cell = number | string | null | { attributes?: string; xml: string };

interface Sheet {
  rows: Cell[][];
  state?: string;
  after?: string;
}

/** The parts of a workbook, laid out as Excel does. Style 1 is a date, 2 a custom date, 3 has a unit. */
export function workbookParts(sheets: Record<string, Cell[][] | Sheet>) {
  const strings: string[] = [];
  const cell = (value: Cell, address: string) => {
    if (value === null) {
      return "";
    }
    if (typeof value === "object") {
      return `<c r="${address}" ${value.attributes ?? ""}>${value.xml}</c>`;
    }
    return typeof value === "number"
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const link = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${kind}" Target="${target}"/>`;
  const parts: Record<string, string> = {};
  let list = "";
  let links = link("t", "sharedStrings", "sharedStrings.xml") + link("y", "styles", "styles.xml");
  Object.entries(sheets).forEach(([name, given], index) => {
    const { rows, state = "visible", after = "" } = Array.isArray(given) ? { rows: given } : given;
    const data = rows.map((row, at) => {
      const cells = row.map((value, column) => cell(value, "ABCDEFGHIJ"[column] + (at + 1)));
      return row.length > 0 ? `<row r="${at + 1}">${cells.join("")}</row>` : "";
    });
    parts[`xl/worksheets/sheet${index}.xml`] =
      `<worksheet><sheetData>${data.join("")}</sheetData>${after}</worksheet>`;
    list += `<sheet name="${name}" state="${state}" sheetId="${index + 1}" r:id="s${index}"/>`;
    links += link(`s${index}`, "worksheet", `worksheets/sheet${index}.xml`);
  });
  return {
    ...parts,
    "_rels/.rels": `<Relationships>${link("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    "xl/workbook.xml": `<?xml version="1.0"?>\r\n<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${list}</sheets></workbook>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d\\-mmm"/>' +
      '<numFmt numFmtId="165" formatCode="[Red]0&quot; hp&quot;"/></numFmts>' +
      '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>' +
      '<xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>',
  };
}

export function zipped(parts: Record<string, string>) {
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

export function workbook(sheets: Record<string, Cell[][] | Sheet>) {
  return zipped(workbookParts(sheets));
}

/** An OpenDocument spreadsheet, from the XML inside each of its tables. */
export function ods(sheets: Record<string, string>, styles = "") {
  const tables = Object.entries(sheets).map(
    ([name, xml]) =>
      `<table:table table:name="${name}" table:style-name="${name}">${xml}</table:table>`,
  );
  return zipped({
    "content.xml": `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:spreadsheet>${tables.join("")}</office:spreadsheet></office:body></office:document-content>`,
  });
}

/** A row of an ods table. Text that starts with `<` is a cell's own XML. */
export function odsRow(cells: (string | number)[], attributes = "") {
  const cell = (value: string | number) => {
    if (typeof value === "number") {
      return `<table:table-cell office:value-type="float" office:value="${value}"><text:p>rounded</text:p></table:table-cell>`;
    }
    return value.startsWith("<")
      ? value
      : `<table:table-cell office:value-type="string"><text:p>${value}</text:p></table:table-cell>`;
  };
  return `<table:table-row ${attributes}>${cells.map(cell).join("")}</table:table-row>`;
}
