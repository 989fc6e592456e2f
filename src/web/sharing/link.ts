import { WhoWinsError } from "../../core/error.js";
import { damaged, tooNew } from "../saved/content.js";
import { readSharedGames, type SharedGames, shortened, writeSharedGames } from "./shared-games.js";

// A link's fragment is `#share=1.DATA`, where DATA is shared games as JSON, through zlib, in base64url.

const PREFIX = "#share=";
const VERSION = 1;
const WHAT = "This link";
const LONGEST_FRAGMENT = 256 * 1024;
const LARGEST_UNPACKED = 2 * 1024 * 1024;

export function isLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export async function writeLink({ view, games }: SharedGames): Promise<string> {
  const json = new Blob([writeSharedGames({ view, games: games.map(shortened) })]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `${PREFIX}${VERSION}.${data}`;
  if (json.size > LARGEST_UNPACKED || fragment.length > LONGEST_FRAGMENT) {
    throw tooLarge("This game is too large for a link");
  }
  return fragment;
}

export async function readLink(fragment: string): Promise<SharedGames> {
  const [version, data = ""] = fragment.slice(PREFIX.length).split(".");
  if (Number(version) !== VERSION) {
    throw Number(version) > VERSION ? tooNew(WHAT) : damaged(WHAT);
  }
  const json = fragment.length > LONGEST_FRAGMENT ? null : await unpack(data);
  if (json === null) {
    throw tooLarge("This link is too large to open");
  }
  return readSharedGames(json, WHAT);
}

/** Null as soon as it grows past the limit. zlib's checksum catches a changed character. */
async function unpack(data: string): Promise<string | null> {
  try {
    const letters = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const pieces: BlobPart[] = [];
    let size = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > LARGEST_UNPACKED) {
        await reader.cancel();
        return null;
      }
      pieces.push(next.value);
    }
    return await new Blob(pieces).text();
  } catch {
    throw damaged(WHAT);
  }
}

function tooLarge(problem: string): WhoWinsError {
  const limit = `${LONGEST_FRAGMENT / 2 ** 10} KB, or ${LARGEST_UNPACKED / 2 ** 20} MB unpacked`;
  return new WhoWinsError("limit", `${problem}: the limit is ${limit}. A saved page holds more.`);
}
