import { stripVTControlCharacters } from "node:util";
import type { FightByHand } from "../../analysis/fight/by-hand.js";
import type { OptionWorth, Question } from "../../analysis/fight/question.js";
import {
  notesOn,
  showWorth,
  tellQuestion,
  tellWorths,
  type WorthKind,
} from "../../report/fight/by-hand.js";
import { narrate, type Replay, type ReplayStep } from "../../report/fight/replay.js";
import { isIdle, showValues, withoutBlanks } from "../../report/parts/values.js";
import { colours, outputWidth } from "../output.js";
import { proseLines, tableLines } from "../table.js";
import { widthOf, wrap } from "../width.js";
import { HealthBars } from "./health-bars.js";
import { castLines, paragraph, sentenceLines } from "./replay.js";

const INDENT = "  ";
/** A longer run of plain numbers is shown by its ends. */
const MOST_NUMBERS = 12;

/** Tells a fight as it is played, each time from where it left off. */
export class RunningReplay {
  private readonly full: boolean;
  /** The last step that was told, which a pick may have cut short, and its place in its round. */
  private last: { readonly step: ReplayStep; readonly place: number } | null = null;

  constructor(full: boolean) {
    this.full = full;
  }

  /** What has happened since, and then the position or the verdict. */
  *lines(played: FightByHand): Generator<string> {
    const { fight, question } = played;
    const replay = narrate(fight);
    const columns = outputWidth();
    if (!this.last) {
      yield* castLines(fight, replay, { full: this.full, columns });
    }
    // A very long log leaves rounds out, so a step is known by its round and not by its index.
    let place = 0;
    const { last } = this;
    for (const [index, step] of replay.steps.entries()) {
      place = step.round === replay.steps[index - 1]?.round ? place + 1 : 0;
      const ahead = last ? step.round - last.step.round || place - last.place : 1;
      if (ahead > 0) {
        yield* ["", colours.bold(step.heading)];
      }
      if (ahead >= 0) {
        const sentences = last && ahead === 0 ? addedTo(last.step, step) : step.sentences;
        yield* sentenceLines(sentences, { full: this.full, columns });
        this.last = { step, place };
      }
    }
    yield* positionLines(played, replay);
    if (!question) {
      yield* ["", ...paragraph(replay.verdict, "", columns, colours.bold)];
      yield* replay.measures ? paragraph(replay.measures, "", columns) : [];
    }
  }
}

/** New sentences mostly come last, but an event's heading appears only once it has led to something. */
function addedTo(before: ReplayStep, after: ReplayStep): ReplayStep["sentences"] {
  let told = 0;
  return after.sentences.filter(({ text }) => {
    const isTold = before.sentences[told]?.text === text;
    told += Number(isTold);
    return !isTold;
  });
}

function* positionLines({ fight, changing }: FightByHand, replay: Replay): Generator<string> {
  const step = replay.steps.at(-1);
  if (!step) {
    return;
  }
  const columns = outputWidth() - INDENT.length;
  const bars = new HealthBars(replay, fight.health, columns);
  const present = [...replay.cast.keys()].filter((fighter) => step.present[fighter]);
  const valuesOf = (fighter: number): string =>
    showValues(
      Object.fromEntries(
        Object.entries(step.states[fighter]).filter(
          ([name, value]) =>
            changing.includes(name) && !isIdle(value, replay.cast[fighter].start[name]),
        ),
      ),
    );
  const withValues = (fighter: number): string[] => {
    const [bar] = bars.lines([fighter], step);
    const beside = `${bar}   ${valuesOf(fighter)}`.trimEnd();
    return widthOf(stripVTControlCharacters(beside)) <= columns
      ? [beside]
      : [bar, ...wrap(valuesOf(fighter), columns - INDENT.length).map((line) => INDENT + line)];
  };
  const lines = present.some(valuesOf)
    ? present.flatMap(withValues)
    : [...bars.lines(present, step)];
  yield* lines.map((line) => INDENT + line);
}

/** Who is asked what, and the options, with their worths if they are given. */
export function* questionLines(
  question: Question,
  kind: WorthKind,
  worths?: readonly OptionWorth[],
): Generator<string> {
  const { options } = question;
  if (!worths) {
    yield* ["", ...proseLines(tellQuestion(question), colours.bold)];
  }
  const isRun = options.every(
    ({ key, name }, at) => key === name && Number(key) === Number(options[0].key) + at,
  );
  if (!worths && isRun && options.length > MOST_NUMBERS) {
    const habit = options.find((option) => option.habit);
    const note = habit ? colours.dim(`  the habit picks ${habit.key}`) : "";
    yield `${INDENT}${options[0].key} to ${options[options.length - 1].key}${note}`;
    return;
  }
  const cells = options.map((option, index) => [
    option.key,
    option.key === option.name ? "" : option.name,
    showValues(withoutBlanks(option.details)),
    worths ? `worth ${showWorth(worths[index], kind)}` : "",
    notesOn(option, kind, worths?.[index]),
  ]);
  const columns = [
    { heading: "", paint: (cell: string) => colours.cyan(cell) },
    { heading: "", text: true },
    { heading: "", text: true, paint: (cell: string) => colours.dim(cell) },
    { heading: "", text: true },
    { heading: "", text: true, paint: (cell: string) => colours.dim(cell) },
  ];
  const isUsed = (_: unknown, column: number): boolean => cells.some((row) => row[column]);
  yield* tableLines(
    columns.filter(isUsed),
    cells.map((row) => row.filter(isUsed)),
  );
  if (worths && (kind.aim !== null || kind.estimated)) {
    yield* proseLines(tellWorths(kind), colours.dim);
  }
}
