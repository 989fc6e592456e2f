import { didYouMean, fold } from "../core/names.js";
import { listed, quote } from "../core/text.js";
import {
  badFile,
  type Row,
  type Tab,
  type Table,
  type TableFile,
  type TableRequest,
  topOf,
} from "./table.js";

/** A sheet whose cells are read only when they are needed. */
export interface LazyTab {
  readonly name: string;
  readonly hidden: boolean;
  /** At least the rows among which its header may be. */
  top(): readonly Row[];
  read(): Tab;
}

export function readyTab(tab: Tab): LazyTab {
  return { name: tab.name, hidden: tab.hidden, top: () => tab.rows, read: () => tab };
}

export function workbookFile(tabs: readonly LazyTab[], name: string): TableFile {
  return {
    name,
    tabNames: tabs.map((tab) => tab.name),
    table: (request) => chooseTab(tabs, name, request),
  };
}

/** The sheet that is asked for, or else the first that fits best. */
export function chooseTab(tabs: readonly LazyTab[], file: string, request: TableRequest): Table {
  const [tab, ...rivals] =
    request.sheet === undefined ? fittest(tabs, request) : [named(tabs, request.sheet, file)];
  const { rows, hiddenRows = [], hiddenColumns = [], notices } = tab.read();
  return {
    file,
    rows,
    hiddenRows,
    hiddenColumns,
    separator: null,
    markdown: false,
    sheet: tab.name,
    rivals: rivals.map(({ name }) => name),
    notices,
  };
}

/** The best, and then the others that fit at least half as well. */
function fittest(
  tabs: readonly LazyTab[],
  { fit, otherTabs = [] }: TableRequest,
): readonly LazyTab[] {
  const taken = new Set(otherTabs.map(fold));
  const free = tabs.filter(({ name }) => !taken.has(fold(name)));
  const open =
    [free.filter(({ hidden }) => !hidden), free].find(({ length }) => length > 0) ?? tabs;
  if (open.length === 1) {
    return open;
  }
  const trials = open
    .map((tab) => ({ tab, fit: fit(topOf(tab.top())) }))
    .sort((a, b) => b.fit - a.fit);
  return trials.filter((trial) => trial.fit >= trials[0].fit / 2).map(({ tab }) => tab);
}

function named(tabs: readonly LazyTab[], wanted: string, file: string): LazyTab {
  const tab =
    tabs.find(({ name }) => name === wanted) ??
    tabs.find(({ name }) => fold(name) === fold(wanted)) ??
    (/^\d+$/.test(wanted) ? tabs[Number(wanted) - 1] : undefined);
  if (!tab) {
    const names = tabs.map(({ name }) => name);
    const hint = didYouMean(wanted, names) || ` It has ${listed(names.map(quote), "and")}.`;
    throw badFile(file, `has no sheet ${quote(wanted)}.${hint}`);
  }
  return tab;
}
