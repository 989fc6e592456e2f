import { Inflate } from "fflate";
import type { WhoWinsError } from "../../core/error.js";
import { badFile, MEGABYTE, TABLE_LIMITS, tooLarge } from "../table.js";

interface Entry {
  readonly deflated: boolean;
  readonly packed: Uint8Array;
  readonly size: number;
}

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const LONGEST_ENDING = 22 + 0xffff;
const SEE_ZIP64 = 0xffffffff;

/** Deflate shrinks a thousandfold at most, so a piece unpacks to a few megabytes at worst. */
const PIECE = 4096;

/** A zip file that is unpacked a piece at a time, so that no claim of its own need be trusted. */
export class Archive {
  readonly file: string;
  private readonly entries: ReadonlyMap<string, Entry>;
  private unpacked: number = 0;

  constructor(bytes: Uint8Array, file: string) {
    this.file = file;
    try {
      this.entries = readDirectory(bytes);
    } catch {
      throw this.damaged();
    }
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  damaged(how: string = "is damaged or incomplete"): WhoWinsError {
    return badFile(this.file, `${how}. Open it in a spreadsheet and save it again.`);
  }

  *pieces(path: string): Generator<Uint8Array> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) {
      throw this.damaged();
    }
    let left = entry.size;
    const ready: Uint8Array[] = [];
    const inflate = new Inflate((piece) => ready.push(piece));
    for (let at = 0; at < entry.packed.length; at += PIECE) {
      const packed = entry.packed.subarray(at, at + PIECE);
      try {
        if (entry.deflated) {
          inflate.push(packed, at + PIECE >= entry.packed.length);
        } else {
          ready.push(packed);
        }
      } catch {
        throw this.damaged();
      }
      for (const piece of ready.splice(0)) {
        left -= piece.length;
        if (left < 0) {
          throw this.damaged("unpacks to a larger size than it states");
        }
        this.unpacked += piece.length;
        this.checkSize(this.unpacked);
        yield piece;
      }
    }
  }

  /** Refuses at once a part that admits to being too large. */
  checkDeclaredSize(path: string): void {
    this.checkSize(this.entries.get(path.toLowerCase())?.size ?? 0);
  }

  private checkSize(bytes: number): void {
    if (bytes > TABLE_LIMITS.unpackedBytes) {
      throw tooLarge(this.file, `${TABLE_LIMITS.unpackedBytes / MEGABYTE} MB once unpacked`);
    }
  }
}

/** The offsets are those of the zip format. A cut file makes a read fall outside it, and throw. */
function readDirectory(bytes: Uint8Array): Map<string, Entry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const huge = (at: number): number => Number(view.getBigUint64(at, true));

  let end = bytes.length - 22;
  while (long(end) !== END_OF_DIRECTORY) {
    end = end > bytes.length - LONGEST_ENDING ? end - 1 : -1;
  }
  const entries = new Map<string, Entry>();
  const names = new TextDecoder();
  let at = long(end + 16) === SEE_ZIP64 ? huge(huge(end - 12) + 48) : long(end + 16);
  while (long(at) === DIRECTORY_ENTRY) {
    const extras = at + 46 + short(at + 28);
    let zip64 = extras;
    const [size, packedSize, header] = [24, 20, 42].map((field) => {
      if (long(at + field) !== SEE_ZIP64) {
        return long(at + field);
      }
      zip64 += zip64 === extras ? 4 : 8;
      return huge(zip64);
    });
    const start = header + 30 + short(header + 26) + short(header + 28);
    const path = names.decode(bytes.subarray(at + 46, extras)).replaceAll("\\", "/");
    entries.set(path.toLowerCase(), {
      deflated: short(at + 10) !== 0,
      packed: bytes.subarray(start, start + packedSize),
      size,
    });
    at = extras + short(at + 30) + short(at + 32);
  }
  return entries;
}
