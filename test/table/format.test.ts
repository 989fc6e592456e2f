import { expect, test } from "vitest";
import { textFile } from "../../src/table/text/text-file.js";

const compound = (stream: string) =>
  Buffer.concat([
    Buffer.from("d0cf11e0a1b11ae1", "hex"),
    Buffer.alloc(1016),
    Buffer.from(stream, "utf16le"),
  ]);

test.each<[string | Uint8Array, RegExp]>([
  [compound("Workbook"), /old Excel file \(\.xls\).*as xlsx or CSV/],
  [compound("EncryptedPackage"), /workbook with a password/],
  [Buffer.from("%PDF-1.7\n%\xe2\xe3", "latin1"), /is a PDF/],
  ['[\nnull,\n{"id":1,"name":"Newt"}]', /is JSON/],
  [Buffer.from('\ufeff{ "Newt": 10 }', "utf16le"), /is JSON/],
  ['[["Name","HP"],["Newt",10]]', /is JSON/],
  ['{"name":"Newt"}\n{"name":"Toad"}', /is JSON/],
])("another format is refused as what it is (%#)", (source, cause) => {
  expect(() => textFile(source, "r.csv")).toThrow(cause);
});

test("brackets in a heading do not make JSON", () => {
  const { rows } = textFile("[Name],[HP]\nNewt,10", "r.csv").table({ fit: () => 1 });
  expect(rows[1]).toEqual(["Newt", "10"]);
});
