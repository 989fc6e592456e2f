import { type Cell, checkCount, type Row } from "../table.js";
import type { Archive } from "./archive.js";
import { cellValue, type Lookups, RichText, type StoredCell } from "./values.js";
import { readXml } from "./xml.js";

interface Place {
  readonly row: number;
  readonly column: number;
}

/** All of a sheet's rows, or with `enough`, at least that many of them. */
export function readSheet(
  archive: Archive,
  path: string,
  lookups: Lookups,
  enough?: number,
): Row[] {
  const rows: Cell[][] = [];
  const rich = new RichText();
  let row = -1;
  let column = -1;
  let cells = 0;
  let stored: StoredCell = { type: "n", style: 0, formula: false, value: null };

  function put(place: Place, cell: Cell): void {
    checkCount(archive.file, "rows", place.row + 1);
    checkCount(archive.file, "columns", place.column + 1);
    while (rows.length <= place.row) {
      rows.push([]);
    }
    cells += Math.max(1, place.column + 1 - rows[place.row].length);
    checkCount(archive.file, "cells", cells);
    rows[place.row][place.column] = cell;
  }

  /** A cell merged down several rows, such as a class, belongs to each of them. */
  function fillMerged(range: string): void {
    const [first, last = first] = range.split(":").map(placeOf);
    const cell = first ? rows[first.row]?.[first.column] : undefined;
    if (first && last && cell !== undefined) {
      for (let below = first.row + 1; below <= last.row && below < rows.length; below++) {
        put({ row: below, column: first.column }, cell);
      }
    }
  }

  readXml(archive, path, {
    open(tag, attribute): void {
      if (tag === "c") {
        column = placeOf(attribute("r") ?? "")?.column ?? column + 1;
        const style = Number(attribute("s") ?? 0);
        stored = { type: attribute("t") ?? "n", style, formula: false, value: null };
      } else if (tag === "row") {
        row = Number(attribute("r") ?? row + 2) - 1;
        column = -1;
      } else if (tag === "mergeCell") {
        fillMerged(attribute("ref") ?? "");
      } else {
        stored.formula ||= tag === "f";
        rich.open(tag);
      }
    },
    close(tag, text): void {
      if (tag === "v" || tag === "is") {
        stored.value = tag === "v" ? text : rich.take();
      } else if (tag === "c") {
        const cell = cellValue(stored, lookups);
        if (cell === undefined || !Number.isInteger(row) || row < 0) {
          throw archive.damaged();
        }
        if (cell !== "") {
          put({ row, column }, cell);
        }
      } else {
        rich.close(tag, text);
      }
    },
    done: enough === undefined ? undefined : () => row >= enough,
  });
  return rows;
}

/** "B3" is row 2, column 1. */
function placeOf(address: string): Place | null {
  const parts = /^([A-Z]{1,3})([1-9]\d*)$/.exec(address);
  if (!parts) {
    return null;
  }
  let column = 0;
  for (const letter of parts[1]) {
    column = column * 26 + letter.charCodeAt(0) - "A".charCodeAt(0) + 1;
  }
  return { row: Number(parts[2]) - 1, column: column - 1 };
}
