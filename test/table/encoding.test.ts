import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, encodeText } from "../../src/table/encoding.js";

const TEXT = "name,hp\nZoë’s “€5” Œuf,3\n";
const littleEndian = Buffer.from(TEXT, "utf16le");
const bigEndian = Buffer.from(littleEndian).swap16();

test.each([
  ["utf-8", [...Buffer.from(TEXT)]],
  ["utf-8", [0xef, 0xbb, 0xbf, ...Buffer.from(TEXT)]],
  ["utf-16le", [...littleEndian]],
  ["utf-16le", [0xff, 0xfe, ...littleEndian]],
  ["utf-16be", [...bigEndian]],
  ["utf-16be", [0xfe, 0xff, ...bigEndian]],
  ["windows-1252", [...Buffer.from("name,hp\nZo\xeb\x92s \x93\x805\x94 \x8cuf,3\n", "latin1")]],
])("reads %s", (encoding, bytes) => {
  expect(decodeText(Uint8Array.from(bytes))).toMatchObject({ text: TEXT, encoding });
});

test("any whole number of code units encodes back to the same bytes", () => {
  const start = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  fc.assert(
    fc.property(start, fc.uint16Array(), (mark, units) => {
      const bytes = Uint8Array.from([...mark, ...new Uint8Array(units.buffer)]);
      expect(encodeText(decodeText(bytes))).toEqual(bytes);
    }),
    { seed: 1, numRuns: 500 },
  );
});
