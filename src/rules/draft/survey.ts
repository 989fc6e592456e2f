import { quote } from "../../core/text.js";
import { badFile, isBlank, plainText } from "../../table/table.js";
import { isPlaceholder } from "../cells/notes.js";
import { ANY_NUMBER } from "../game/target.js";
import { Decimals } from "../layout/decimals.js";
import type { Header } from "../layout/header.js";
import { headingKey } from "../layout/headings.js";
import { likeliestNames, sampleOf } from "../layout/name-column.js";
import { bodyRows } from "../layout/rows.js";
import type { UprightTable } from "../layout/upright.js";
import { problemWithName } from "../script/syntax/names.js";
import { type ColumnType, NOT_AVAILABLE, typeOfColumn } from "./column-types.js";
import { healthRank, INDEX_HEADINGS, PROSE_HEADINGS, rankAmong } from "./vocabulary.js";

export interface DraftStat extends ColumnType {
  readonly name: string;
  readonly heading: string;
  readonly hasNotAvailable: boolean;
}

/** What a table's columns seem to be. */
export interface Survey {
  /** The headings of the name's parts. A blank corner is an empty one. */
  readonly name: readonly string[];
  readonly stats: readonly DraftStat[];
  readonly leftOut: readonly { readonly heading: string; readonly reason: string }[];
  /** The headings of those that no rules will want, so that no answer need mention them. */
  readonly ignored: readonly string[];
}

/** It leaves room for the user's own vars, within a rulebook's limit. */
const MOST_COLUMNS = 200;

/** A picture's tag, file or address, which differs in each row as a name does. */
const PICTURE = /^(?:<img|!\[|=image\(|https?:\/\/)|\.(?:png|jpe?g|gif|svg|webp)$/i;

/** `health` is the heading that the user has named for it. */
export function survey(table: UprightTable, health: string | undefined): Survey {
  const headings = Array.from(table.headings, plainText);
  const all = [...headings.keys()].slice(0, MOST_COLUMNS);
  const hidden = new Set(table.hiddenColumns);
  const healths = all.filter((column) => healthRank(headings[column], health) >= 0);
  refuseRepeats(table, headings, healths);
  if (healths.every((column) => hidden.has(column))) {
    hidden.delete(healths[0]);
  }
  const firstStat = healths[0] ?? -1;
  const nameable = all.filter(
    (column) =>
      (headings[column] !== "" || headings.slice(0, column).join("") === "") &&
      !hidden.has(column) &&
      !PICTURE.test(sampleOf(table, column)[0] ?? ""),
  );
  const names = likeliestNames(
    table,
    table.sideways && firstStat > 0 ? nameable.filter((column) => column < firstStat) : nameable,
  );
  if (names === undefined) {
    throw badFile(table.raw.file, `has no ${table.columnWord} of names. Add one, headed "name".`);
  }
  const headed = all.filter((column) => column !== names && headings[column] !== "");
  const header: Header = {
    name: [names],
    class: [],
    stats: headed,
    used: [names, ...headed],
    guessedName: false,
  };
  const numeric = headed.filter((column) => /^[-+]?d?\d/i.test(sampleOf(table, column)[0] ?? ""));
  const body = bodyRows(table, header, numeric, "fighter");
  const rows = body.rows
    .filter((row) => !body.strays.has(row) && !body.doubts.has(row))
    .map((row) => table.rows[row])
    .filter((cells) => !isBlank(cells[names]) && headed.some((column) => !isBlank(cells[column])));
  const textsIn = (column: number): string[] => rows.map((cells) => plainText(cells[column]));
  const second = secondNamePart(textsIn(names), headed, textsIn);
  const decimalsAs = (type: "integer" | "number"): Decimals =>
    new Decimals(
      table,
      header,
      headed.map(() => ({ ...ANY_NUMBER, type })),
    );
  const decimals = { integer: decimalsAs("integer"), number: decimalsAs("number") };

  const keys = headings.map(headingKey);
  const taken = new Set(["name", ...keys]);
  const stats: DraftStat[] = [];
  const leftOut: { heading: string; reason: string }[] = [];
  headed.forEach((column, index) => {
    const heading = headings[column];
    if (column === second) {
      return;
    }
    const isHealth = healths.includes(column);
    const excuse = hidden.has(column)
      ? "it is hidden"
      : isHealth
        ? null
        : reasonToSkip(heading, keys);
    const found = excuse
      ? { reason: excuse }
      : typeOfColumn({
          heading,
          cells: rows.map((cells) => cells[column]),
          isHealth,
          markFor: (type, text) => decimals[type].markFor(index, text),
        });
    if ("reason" in found) {
      leftOut.push({ heading, reason: found.reason });
    } else {
      const hasNotAvailable = textsIn(column).includes(NOT_AVAILABLE);
      stats.push({ ...found, heading, hasNotAvailable, name: statName(heading, taken) });
    }
  });
  for (const heading of headings.slice(MOST_COLUMNS).filter(Boolean)) {
    leftOut.push({ heading, reason: `only the first ${MOST_COLUMNS} columns are tried` });
  }
  const name = [names, second ?? []].flat().map((column) => headings[column]);
  const ignored = leftOut.flatMap(({ heading }) =>
    rankAmong(PROSE_HEADINGS, heading) >= 0 ? heading : [],
  );
  return { name, stats, leftOut, ignored };
}

export function middleOf({ numbers }: DraftStat): number {
  return numbers[numbers.length >> 1];
}

/** A cell that does not fit would cost a row, which only a stat that the rules `read` is worth. */
export function withoutMisfits(found: Survey, read: readonly unknown[]): Survey {
  const spare = found.stats.filter((stat) => stat.misfit !== null && !read.includes(stat));
  const stats = found.stats.filter((stat) => !spare.includes(stat));
  const reasons = spare.map(({ heading, misfit }) => ({
    heading,
    reason: `${quote(misfit ?? "")} is not like its other cells`,
  }));
  return stats.length === 0 ? found : { ...found, stats, leftOut: [...found.leftOut, ...reasons] };
}

/** Another column whose heading repeats can be left out, but not the health, nor every one. */
function refuseRepeats(
  table: UprightTable,
  headings: readonly string[],
  healths: readonly number[],
): void {
  const keys = headings.slice(0, MOST_COLUMNS).map(headingKey);
  const twinOf = (column: number): number => keys.indexOf(keys[column], column + 1);
  const headed = [...keys.keys()].filter((column) => keys[column] !== "");
  const lone = headed.filter(
    (column) => keys.indexOf(keys[column]) === keys.lastIndexOf(keys[column]),
  );
  const first = (lone.length > 1 ? healths : headed).find((column) => twinOf(column) >= 0);
  if (first !== undefined) {
    const places = [first, twinOf(first)].map((column) => table.columnLabel(column)).join(" and ");
    throw badFile(
      table.raw.file,
      `has repeated headings: ${table.columnWord}s ${places} are both ${quote(headings[first])}. ` +
        "Give each its own, or if tables stand side by side, put each on a sheet of its own.",
    );
  }
}

function reasonToSkip(heading: string, keys: readonly string[]): string | null {
  const key = headingKey(heading);
  if (keys.indexOf(key) !== keys.lastIndexOf(key)) {
    return "two columns have that heading";
  }
  if (
    key === "" ||
    heading === "#" ||
    (/\p{L}/u.test(heading) && rankAmong(INDEX_HEADINGS, heading) >= 0)
  ) {
    return "an index of the rows";
  }
  return key === "name" || rankAmong(PROSE_HEADINGS, heading) >= 0 ? "free text" : null;
}

/** Where names repeat, a column of words such as Form that tells them apart and is mostly blank. */
function secondNamePart(
  names: readonly string[],
  columns: readonly number[],
  textsIn: (column: number) => readonly string[],
): number | undefined {
  const allDiffer = (texts: readonly string[]): boolean => new Set(texts).size === texts.length;
  return allDiffer(names)
    ? undefined
    : columns.find((column) => {
        const parts = textsIn(column).map((text) => (isPlaceholder(text) ? "" : text));
        const words = parts.filter((text) => text !== "");
        return (
          2 * words.length <= parts.length &&
          words.every((text) => /^\p{L}.{0,39}$/u.test(text)) &&
          allDiffer(names.map((name, at) => `${name} ${parts[at]}`))
        );
      });
}

/** "Hit Points" gives hitPoints. It adds the name's key to `taken`, which has every heading's. */
function statName(heading: string, taken: Set<string>): string {
  const words = heading
    .slice(0, 60)
    .normalize("NFKC")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["stat"];
  const joined = words
    .map((word, at) => (at === 0 ? word : word.replace(/^./u, (first) => first.toUpperCase())))
    .join("");
  const stem = /^\p{L}/u.test(joined) ? joined : `stat${joined}`;
  const isFree = (name: string): boolean =>
    problemWithName(name) === null &&
    (headingKey(name) === headingKey(heading) || !taken.has(headingKey(name)));
  let name = stem;
  for (let attempt = 1; !isFree(name); attempt++) {
    name = `${stem}Stat${attempt > 1 ? attempt : ""}`;
  }
  taken.add(headingKey(name));
  return name;
}
