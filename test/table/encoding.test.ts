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

test("any bytes, and any text in UTF-16, encode back to the same bytes", () => {
  const marked = fc.tuple(fc.string({ unit: "binary" }), fc.boolean()).map(([text, swap]) => {
    const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
    return Uint8Array.from(swap ? bytes.swap16() : bytes);
  });
  fc.assert(
    fc.property(fc.oneof(marked, fc.uint8Array({ min: 1, max: 253 })), (bytes) => {
      expect(encodeText(decodeText(bytes))).toEqual(bytes);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a letter that Windows-1252 lacks is refused, and not written as a question mark", () => {
  expect(() => encodeText({ text: "Жук", encoding: "windows-1252", mark: [] })).toThrow("UTF-8");
});
