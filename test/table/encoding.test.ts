import fc from "fast-check";
import { expect, test } from "vitest";
import { parseGoals, parseRulebook } from "../../src/lab.js";
import { decodeFile, editFile } from "../../src/table/encoding.js";
import { textFile } from "../../src/table/text/text-file.js";

const bytesOf = (latin1: string) => Uint8Array.from(Buffer.from(latin1, "latin1"));
const TEXT = "name,hp\nZoë’s “€5” Œuf,3\n";
const marked = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

// The bytes are those of each code page's published chart.
const NAMES = [
  ["windows-1252", "Zo\xeb\x92s \x805", "Zoë’s €5"],
  ["Latin1", "\x8cuf", "Œuf"],
  ["cp1250", "\xa3ucja", "Łucja"],
  ["windows-1251", "\xc6\xf3\xea", "Жук"],
  ["macintosh", "Zo\x91", "Zoë"],
  ["shift_jis", "\x97\xb3", "竜"],
  ["gb2312", "\xc1\xfa", "龙"],
  ["big5", "\xc0\x73", "龍"],
  ["euc-kr", "\xbf\xeb", "용"],
];

test.each(NAMES)(
  "%s is refused until it is named, and then keeps its bytes",
  (label, raw, name) => {
    const file = (hp: number) => bytesOf(`name,hp\r\nAnn,1\r\n${raw},${hp}\r\n`);
    expect(() => decodeFile(file(3), "r.csv")).toThrow(
      /^r\.csv:3:\d: This is not UTF-8.*Save the file as UTF-8.*--encoding windows-1252/,
    );
    expect(decodeFile(file(3), "r.csv", label)).toBe(`name,hp\r\nAnn,1\r\n${name},3\r\n`);
    expect(editFile(file(3), "r.csv", label, (text) => text.replace("3", "12"))).toEqual(file(12));
  },
);

test.each([Buffer.from(`\ufeff${TEXT}`), marked(TEXT), marked(TEXT).swap16()])(
  "a byte order mark wins over a named encoding",
  (bytes) => {
    expect(decodeFile(bytes, "r.csv", "windows-1251")).toBe(TEXT);
  },
);

test("one stray byte is refused at its place, and garbles nothing else", () => {
  const bytes = Buffer.concat([Buffer.from(`${TEXT}Łu`), bytesOf("\x92,4\n")]);
  expect(() => decodeFile(bytes, "r.csv")).toThrow("r.csv:3:3: This is not UTF-8");
});

test("UTF-16 with no mark is read only when it is named", () => {
  const bytes = Buffer.from("name,hp\nAnn,1\nBob,2\n", "utf16le");
  expect(() => textFile(bytes, "r.csv")).toThrow("name its encoding: utf-16le");
  expect(textFile(bytes, "r.csv", "utf-16le").table({ fit: () => 1 }).rows[2]).toEqual([
    "Bob",
    "2",
  ]);
});

test("rulebooks and goals are refused with their line too", () => {
  const bytes = bytesOf("format: 1\n# Zo\xeb\n");
  for (const parse of [parseRulebook, parseGoals]) {
    expect(() => parse(bytes)).toThrow(/:2:5: This is not UTF-8 text. Save the file as UTF-8/);
  }
  expect(() => parseRulebook(Buffer.from("format: 1\n", "utf16le"))).toThrow("UTF-16");
});

test("an encoding that does not exist is refused", () => {
  expect(() => decodeFile(bytesOf("a"), "r.csv", "ansi")).toThrow('no encoding "ansi"');
});

test("an edit changes no other byte", () => {
  const file = fc.oneof(
    fc.tuple(fc.uint8Array({ min: 1, max: 253 }), fc.constant("windows-1252")),
    fc.tuple(fc.string({ unit: "binary" }).map(marked), fc.constant(undefined)),
  );
  fc.assert(
    fc.property(file, ([bytes, label]) => {
      const edited = editFile(bytes, "r.csv", label, (text) => `${text}7`);
      expect([...edited]).toEqual([...bytes, ...(label ? [55] : [55, 0])]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["a letter that it lacks", "windows-1252", "a", "Жук"],
  ["a letter that it would spell another way", "shift_jis", "\x87\x90", "7"],
])("an edit is refused for %s", (_, label, raw, added) => {
  expect(() => editFile(bytesOf(raw), "r.csv", label, (text) => text + added)).toThrow("UTF-8");
});
