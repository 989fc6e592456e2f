import type { FighterRecord, FightResult } from "../../core/events.js";
import { counted, printable } from "../../core/text.js";
import { narrate, type Replay, type ReplayStep } from "../../report/fight/replay.js";
import type { Sentence } from "../../report/fight/sentences.js";
import { showValues, withoutBlanks } from "../../report/parts/values.js";
import { colours, outputWidth } from "../output.js";
import { wrap } from "../width.js";
import { HealthBars } from "./health-bars.js";

/** Unless all is asked for, a list keeps this many items at each end of a long middle. */
const KEPT = 10;
const LONGEST_WHOLE = 30;
const INDENT = "  ";

const PAINTS: Readonly<Record<Sentence["kind"], (text: string) => string>> = {
  ability: colours.cyan,
  roll: colours.dim,
  harm: String,
  heal: colours.green,
  say: colours.yellow,
  out: colours.red,
  back: colours.magenta,
  arrival: colours.magenta,
  event: colours.cyan,
  note: colours.dim,
};

interface ReplayOptions {
  /** Leave nothing out of a long fight. */
  readonly full?: boolean;
  readonly columns?: number;
}

/** A whole fight for `printLines`: who fights, each turn with health bars, and the verdict. */
export function* replayLines(
  result: FightResult,
  { full = false, columns = outputWidth() }: ReplayOptions = {},
): Generator<string> {
  const replay = narrate(result);
  const bars = new HealthBars(replay, result.health, columns - INDENT.length);
  yield* castLines(result, replay, { full, columns });

  const shown = shorten([...replay.steps.keys()], full, (hidden) => {
    const turns = (steps: readonly ReplayStep[]): number =>
      steps.filter(({ actor }) => actor !== null).length;
    const kept = turns(replay.steps) - turns(hidden.map((index) => replay.steps[index]));
    return leftOut(counted(result.turns - kept, "turn"));
  });
  for (const index of shown) {
    yield "";
    if (typeof index === "string") {
      yield* paragraph(index, "", columns, colours.dim);
      continue;
    }
    const step = replay.steps[index];
    yield colours.bold(step.heading);
    yield* sentenceLines(step.sentences, { full, columns });
    for (const line of bars.lines(worthABar(result, replay, index), step)) {
      yield INDENT + line;
    }
  }
  yield "";
  yield* paragraph(replay.verdict, "", columns, colours.bold);
  yield* replay.measures ? paragraph(replay.measures, "", columns) : [];
}

export function* castLines(
  result: FightResult,
  replay: Replay,
  { full, columns }: Required<ReplayOptions>,
): Generator<string> {
  const cast = result.fighters.map((fighter, index) => introduce(fighter, replay.names[index]));
  const [first, second] = [1, 2].map((side) =>
    shorten(
      cast.filter((_, index) => result.fighters[index].side === side),
      full,
      (hidden) => leftOut(counted(hidden.length, "fighter")),
    ),
  );
  for (const line of cast.length > 2 ? [...first, "against", ...second] : cast) {
    yield* paragraph(line, "", columns);
  }
}

export function* sentenceLines(
  all: readonly Sentence[],
  { full, columns }: Required<ReplayOptions>,
): Generator<string> {
  const sentences = shorten(
    all,
    full,
    ({ length }): Sentence => ({
      kind: "note",
      text: leftOut(counted(length, "line")),
    }),
  );
  for (const { kind, text, depth = 0 } of sentences) {
    yield* paragraph(text, INDENT.repeat(1 + depth), columns, PAINTS[kind]);
  }
}

function introduce({ class: className, start, wave }: FighterRecord, name: string): string {
  const notes = [className, wave && `wave ${wave}`].filter(Boolean).join(", ");
  return printable(`${name}${notes && ` (${notes})`}: ${showValues(withoutBlanks(start))}`);
}

/** Both fighters of a duel. In a crowd, those who have just entered or whose health has just changed, and all at the end. */
function worthABar({ health }: FightResult, replay: Replay, index: number): number[] {
  const { cast, steps, presentAtStart } = replay;
  const [before, step] = [steps[index - 1], steps[index]];
  const everyone = [...cast.keys()].filter((fighter) => step.present[fighter]);
  if (index === steps.length - 1 || (everyone.length === 2 && step.actor !== null)) {
    return everyone;
  }
  return everyone.filter(
    (fighter) =>
      !(before?.present ?? presentAtStart)[fighter] ||
      (before?.states[fighter] ?? cast[fighter].start)[health] !== step.states[fighter][health],
  );
}

function shorten<Item, Gap>(
  items: readonly Item[],
  full: boolean,
  gap: (hidden: readonly Item[]) => Gap,
): readonly (Item | Gap)[] {
  return full || items.length <= LONGEST_WHOLE
    ? items
    : [...items.slice(0, KEPT), gap(items.slice(KEPT, -KEPT)), ...items.slice(-KEPT)];
}

function leftOut(what: string): string {
  return `… ${what} left out; --full shows them …`;
}

/** Lines after the first hang further in. */
export function paragraph(
  text: string,
  indent: string,
  columns: number,
  paint: (text: string) => string = String,
): string[] {
  return wrap(text, columns - indent.length - INDENT.length).map(
    (line, index) => indent + (index > 0 ? INDENT : "") + paint(line),
  );
}
