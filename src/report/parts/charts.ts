import type { PolicyTable } from "../../analysis/advise/choice/policy.js";
import type { Cell } from "./table.js";

export type Chart = Split | Histogram | Amounts | Plot | Scatter | Grid | PolicyMap;

type PolicyMap = { kind: "policy"; policy: PolicyTable; aim: string | null };

/** One bar, shared out between the two sides' wins and then any other outcomes. */
export interface Split {
  readonly kind: "split";
  readonly parts: readonly (Cell & { readonly label: string; readonly bar: number })[];
}

/** Chances, as upright bars of one width. */
export interface Histogram {
  readonly kind: "histogram";
  readonly title: string;
  /** What the first bar is numbered. Those with round numbers show their ticks. Default: 0. */
  readonly start?: number;
  readonly bars: readonly {
    readonly tick: string;
    readonly chance: number;
    readonly readout: string;
    readonly marked?: boolean;
  }[];
}

/** Level bars. Each has its length, and the ends of a span, from 0 to 1. */
export interface Amounts {
  readonly kind: "amounts";
  readonly title: string;
  readonly amounts: readonly {
    readonly label: string;
    readonly text: string;
    readonly note: string;
    readonly bar: number;
    readonly span: readonly [from: number, to: number];
  }[];
}

/** Named points, in the order of `x`, about the line on which the two axes agree. */
export interface Scatter {
  readonly kind: "scatter";
  readonly title: string;
  readonly x: PlotAxis & { readonly title: string };
  readonly y: PlotAxis;
  readonly points: readonly {
    readonly label: string;
    readonly x: number;
    readonly y: number;
    /** Of `x`. */
    readonly error: number;
    readonly readout: string;
  }[];
}

export interface Plot {
  readonly kind: "plot";
  readonly title: string;
  readonly x: PlotAxis & { readonly title: string; readonly whole: boolean };
  readonly y: PlotAxis;
  /** The places along `x` that have figures, in order. */
  readonly stops: readonly number[];
  readonly describe: (stop: number) => string;
  /** Each has a height for each stop, or null for a gap. */
  readonly lines: readonly { name: string; side: 1 | 2; heights: readonly (number | null)[] }[];
}

interface PlotAxis {
  readonly from: number;
  readonly to: number;
  readonly show: (value: number) => string;
}

/** A heat map. */
export interface Grid {
  readonly kind: "grid";
  readonly title: string;
  /** What stands over it in the page, and so not in a terminal. */
  readonly heading?: string;
  readonly caption: string | null;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** What the rows and the columns are. */
  readonly titles: readonly [rows: string, columns: string];
  /** What a value of 0 means, and of 1. */
  readonly ends: readonly [low: string, high: string];
  /** Null where there is none. */
  readonly valueAt: (row: number, column: number) => number | null;
  readonly textAt: (row: number, column: number) => string;
  readonly describe: (row: number, column: number) => string;
  /** The sides of a fight to watch. */
  readonly sidesAt?: (row: number, column: number) => readonly [first: string, second: string];
}
