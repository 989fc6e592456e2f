export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** A file's text, with all that `encodeText` needs to give back the same bytes. */
export interface DecodedText {
  readonly text: string;
  readonly encoding: Encoding;
  /** The bytes of the byte order mark, which is no part of the text. */
  readonly mark: readonly number[];
}

const MARKS: readonly (readonly [Encoding, readonly number[]])[] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

// Bytes 0x80 to 0x9f. Some versions of Node's TextDecoder read them as Latin-1's controls.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const FIRST_SPECIAL = 0x80;

/** Never fails: bytes that are neither UTF-8 nor UTF-16 are taken as Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const [declared, mark] = MARKS.find(([, start]) => startsWith(bytes, start)) ?? [null, []];
  const body = bytes.subarray(mark.length);
  const encoding = declared ?? guessEncoding(body);
  if (encoding !== "utf-8") {
    const view = new DataView(body.buffer, body.byteOffset, body.length);
    const unitAt = (at: number): number => view.getUint16(2 * at, encoding === "utf-16le");
    return { text: fromUnits(body.length >> 1, unitAt), encoding, mark };
  }
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(body);
    return { text, encoding, mark };
  } catch {
    const unitAt = (at: number): number =>
      WINDOWS_1252.charCodeAt(body[at] - FIRST_SPECIAL) || body[at];
    return { text: fromUnits(body.length, unitAt), encoding: "windows-1252", mark };
  }
}

/** The reverse of `decodeText`. What Windows-1252 cannot hold becomes "?". */
export function encodeText({ text, encoding, mark }: DecodedText): Uint8Array {
  const body = encodeBody(text, encoding);
  const bytes = new Uint8Array(mark.length + body.length);
  bytes.set(mark);
  bytes.set(body, mark.length);
  return bytes;
}

export function startsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, at) => bytes[at] === byte);
}

function encodeBody(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8") {
    return new TextEncoder().encode(text);
  }
  if (encoding === "windows-1252") {
    return Uint8Array.from(text.split(""), (letter) => {
      const special = WINDOWS_1252.indexOf(letter);
      const unit = special < 0 ? letter.charCodeAt(0) : FIRST_SPECIAL + special;
      return unit <= 0xff ? unit : "?".charCodeAt(0);
    });
  }
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) {
    view.setUint16(2 * at, text.charCodeAt(at), encoding === "utf-16le");
  }
  return new Uint8Array(view.buffer);
}

/** In UTF-16, each digit, separator and line end has a zero byte, always on the same side. */
function guessEncoding(bytes: Uint8Array): Encoding {
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, at) => {
    zeros[at % 2] += byte === 0 ? 1 : 0;
  });
  if (Math.abs(zeros[0] - zeros[1]) * 20 <= sample.length) {
    return "utf-8";
  }
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

function fromUnits(length: number, unitAt: (at: number) => number): string {
  const piece = new Uint16Array(8192);
  const pieces: string[] = [];
  for (let from = 0; from < length; from += piece.length) {
    const count = Math.min(piece.length, length - from);
    for (let at = 0; at < count; at++) {
      piece[at] = unitAt(from + at);
    }
    pieces.push(Reflect.apply(String.fromCharCode, null, piece.subarray(0, count)));
  }
  return pieces.join("");
}
