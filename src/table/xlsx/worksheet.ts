import { placeOf, type Tab } from "../table.js";
import { TabCollector } from "../workbook/tab-collector.js";
import type { Archive } from "../zip/archive.js";
import { type Attributes, isTrue, readXml } from "../zip/xml.js";
import { cellValue, type Lookups, RichText, type StoredCell } from "./values.js";

export interface Worksheet {
  readonly name: string;
  readonly path: string;
  readonly hidden: boolean;
}

/** All of a sheet's rows, or with `enough`, at least that many of them. */
export function readWorksheet(
  archive: Archive,
  { name, path, hidden }: Worksheet,
  lookups: Lookups,
  enough?: number,
): Tab {
  const tab = new TabCollector(archive.file);
  const rich = new RichText();
  let row = -1;
  let column = -1;
  let stored: StoredCell = { type: "n", style: 0, formula: null, value: null };
  readXml(archive, path, {
    open(tag, attribute): void {
      if (tag === "c") {
        column = placeOf(attribute("r") ?? "")?.column ?? column + 1;
        const style = Number(attribute("s") ?? 0);
        stored = { type: attribute("t") ?? "n", style, formula: null, value: null };
      } else if (tag === "row") {
        row = Number(attribute("r") ?? row + 2) - 1;
        column = -1;
        if (isHidden(attribute, "ht") && Number.isInteger(row)) {
          tab.hiddenRows.push([row, row]);
        }
      } else if (tag === "col" && isHidden(attribute, "width")) {
        tab.hiddenColumns.push([Number(attribute("min")) - 1, Number(attribute("max")) - 1]);
      } else if (tag === "mergeCell") {
        const [first, last] = (attribute("ref") ?? "").split(":").map(placeOf);
        if (first && last) {
          tab.merge(first, last);
        }
      } else {
        rich.open(tag);
      }
    },
    close(tag, text): void {
      if (tag === "v" || tag === "is") {
        stored.value = tag === "v" ? text : rich.take();
      } else if (tag === "f") {
        stored.formula = text;
      } else if (tag === "c") {
        const cell = cellValue(stored, lookups);
        if (cell === undefined || !Number.isInteger(row) || row < 0) {
          throw archive.damaged();
        }
        tab.put({ row, column }, cell, stored.formula);
      } else {
        rich.close(tag, text);
      }
    },
    done: enough === undefined ? undefined : () => row >= enough,
  });
  return tab.finish(name, hidden, lookups.calculation);
}

function isHidden(attribute: Attributes, size: "ht" | "width"): boolean {
  return isTrue(attribute("hidden")) || Number(attribute(size)) === 0;
}
