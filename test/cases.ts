import { readFileSync } from "node:fs";

export function readCaseFile(name: string) {
  return readFileSync(new URL(`cases/${name}`, import.meta.url), "utf8");
}

/** The objects in one of the `.jsonl` files in test/cases. */
export function readCases(name: string) {
  return readCaseFile(`${name}.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
