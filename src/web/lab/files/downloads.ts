import { strToU8, zipSync } from "fflate";
import { download } from "../../parts/download.js";
import type { GameFile } from "../../work/content.js";
import { xlsxOf } from "./write-xlsx.js";

/** An empty file is not worth having, and empty goals would be refused by the command. */
export function isWorthSaving({ content }: GameFile): boolean {
  return typeof content !== "string" || content.trim() !== "";
}

export function downloadFile(file: GameFile): void {
  download(...savedAs(file));
}

export function downloadAll(name: string, files: readonly GameFile[]): void {
  download(
    `${name || "game"}.zip`,
    zipSync(Object.fromEntries(files.filter(isWorthSaving).map(savedAs))),
  );
}

function savedAs(file: GameFile): [name: string, bytes: Uint8Array<ArrayBuffer>] {
  const { content } = file;
  // The rules may give any path, and a zip file must lead nowhere outside its own folder.
  const name = file.name.replaceAll("\\", "/").replace(/^(?:.*\.\.\/|\w:)?\/*/, "");
  if (typeof content !== "string") {
    return [name.replace(/(?:\.\w+)?$/, ".xlsx"), xlsxOf(content)];
  }
  // The mark tells Excel that the text is UTF-8.
  return [name, strToU8(/\.[ct]sv$/i.test(name) ? `\ufeff${content}` : content)];
}
