import type { LengthBar, Lengths } from "../../analysis/odds/lengths.js";
import type { MatchOdds, Odds } from "../../analysis/odds/odds.js";
import { counted, grouped, listed, quote, shortList } from "../../core/text.js";
import type { OutcomeName } from "../../engine/outcome.js";
import {
  type Block,
  blocks,
  charts,
  paragraph,
  prose,
  type Said,
  section,
} from "../parts/blocks.js";
import type { Split } from "../parts/charts.js";
import { mean, percent, percentInWords, showInterval } from "../parts/figures.js";
import { isRounding } from "../parts/means.js";
import { leadsWithMeasure, type ReportRules } from "../parts/rules.js";
import { opening, withShortNames, withVerb } from "../parts/sides.js";
import { figures, table, words } from "../parts/table.js";
import { unitsOf } from "../parts/units.js";
import { aimBlocks } from "./aim.js";
import { learnedBlocks, tellByHabit } from "./learned.js";
import { measureBlocks, tellMeasure } from "./measures.js";
import {
  aboutSides,
  endingsMet,
  NEGLIGIBLE,
  tellMethod,
  tellOdds,
  tellPracticeLuck,
} from "./outcome.js";

/** Fights that end oddly more often than this earn a warning. */
const NOTABLE = 0.05;

/** `before` is the same match as it was before the last edit. */
export function oddsReport(written: Odds, rules: ReportRules, before?: Odds): Block[] {
  const odds = withShortNames(written, rules);
  const earlier = String(before?.sides) === String(written.sides) ? before : undefined;
  const [now, was] = [written, earlier ?? written].map((it) => tellHeadline(it, rules));
  const measures = measureBlocks(odds, rules);
  const outcome = blocks(
    splitOf(odds, earlier),
    prose("text", tellEndings(odds)),
    aboutSides(written, odds.swapped, rules),
    learnedBlocks(odds),
    aimBlocks(odds, rules),
    odds.dice && warningsOf(odds, rules).map((warning) => prose("caution", warning)),
  );
  return blocks(
    prose("headline", now),
    was !== now && prose("aside", `Before the last edit: ${was}`),
    leadsWithMeasure(rules)
      ? [measures, section("Who wins", prose("text", tellOdds(odds), tellByHabit(odds)), outcome)]
      : [outcome, section("Measures", measures)],
    section("How long it lasts", lengthBlocks(odds, rules)),
    wavesOf(odds),
    odds.meanRounds !== null && survivorsOf(odds),
    prose("aside", tellMethod(odds), tellPracticeLuck(odds.play)),
  );
}

/** Who wins, and the first measure, since that is what the rules care about besides. */
function tellHeadline(written: Odds, rules: ReportRules): string {
  const odds = withShortNames(written, rules);
  return paragraph(
    !leadsWithMeasure(rules) && tellOdds(odds),
    !leadsWithMeasure(rules) && tellByHabit(odds),
    rules.measures.length > 0 && tellMeasure(odds, 0, rules),
  );
}

/** The two wins, and each other outcome that can happen. */
function splitOf(odds: MatchOdds, before?: MatchOdds): Block {
  const labels: [OutcomeName, string][] = [
    ["first", opening(withVerb(odds.sides[0], "wins"))],
    ["second", opening(withVerb(odds.sides[1], "wins"))],
    ["draw", endingsMet(odds).length > 0 ? "Draw" : "Both are out"],
    ["cap", "Draw at the cap"],
    ["endless", "Never ends"],
    ["unresolved", "Stopped unfinished"],
  ];
  const parts: Split["parts"] = labels
    .map(([outcome, label], index) => ({
      label,
      text: percent(odds[outcome]),
      note: showInterval(odds.intervals?.[outcome]),
      tone: ([1, 2] as const).at(index),
      bar: odds[outcome],
      shift: before && odds[outcome] - before[outcome],
    }))
    .filter(({ tone, bar }) => tone || bar > NEGLIGIBLE);
  return charts(
    [{ kind: "split", parts }],
    table("Who wins", odds.dice ? parts : [], [
      words("", ({ label }) => label),
      figures("", (part) => part),
    ]),
  );
}

/** Null where `endFight` ends no fight, or ends the only one, of which the headline has told. */
function tellEndings(odds: MatchOdds): string | null {
  const parts = endingsMet(odds).map(({ name, chance, uncertainty }, index) => {
    const often = unitsOf(null).tell(chance, uncertainty ?? 0);
    return `by ${quote(name)} ${often}${index === 0 ? " of the time" : ""}`;
  });
  return odds.dice && parts.length > 0 ? `A fight ends ${listed(parts, "and")}.` : null;
}

/** What the figures alone might hide. */
function warningsOf(odds: Odds, { rounds }: ReportRules): Said[] {
  const { cap, endless, unresolved, stoppedAfter } = odds;
  return [
    cap >= NOTABLE &&
      rounds !== 1 &&
      `The cap on rounds decides ${percentInWords(cap)} of the fights. Raise or remove it to see how they would end.`,
    endless >= NOTABLE &&
      `${percent(endless)} of the fights are proved never to end: they reach a point from which nobody can win.`,
    unresolved > NEGLIGIBLE &&
      (stoppedAfter === null
        ? `${percent(unresolved)} of the fights were stopped after a million rounds or a billion steps.`
        : `${percent(unresolved)} of the fights were stopped unfinished after ${counted(stoppedAfter, "round")}, since none that was followed further ended. If some would, the wins are that much higher. A cap on rounds plays each to that round.`),
  ];
}

/** None where no fight ends, or all last alike for want of dice or of a second round. */
function lengthBlocks(odds: Odds, { rounds }: ReportRules): Block[] {
  const { meanRounds, lengths, endless, unresolved, dice } = odds;
  if (meanRounds === null || !dice || rounds === 1) {
    return [];
  }
  const which = endless + unresolved > NEGLIGIBLE ? "A fight that ends" : "A fight";
  return blocks(
    prose("text", `${which} ${tellLength(meanRounds, lengths)}`),
    lengths && lengths.histogram.length > 1 && histogramOf(lengths),
  );
}

function tellLength(meanRounds: number, lengths: Lengths | null): string {
  const average = `lasts ${mean(meanRounds)} rounds on average`;
  if (!lengths) {
    return `${average}. That is too long for a histogram to be worked out.`;
  }
  const { median, p90, histogram } = lengths;
  const isUsual = histogram.some(({ from, to, share }) => from === to && share > 0.95);
  if (isUsual && Math.abs(meanRounds - median) < 0.05) {
    return `${isRounding(meanRounds - median) && histogram.length === 1 ? "" : "nearly always "}lasts ${counted(median, "round")}.`;
  }
  return median === p90
    ? `${average}, and nine in ten are over by round ${grouped(p90)}.`
    : `${average}. Half are over by round ${grouped(median)}, and nine in ten by round ${grouped(p90)}.`;
}

function histogramOf({ histogram, median }: Lengths): Block {
  const tallest = Math.max(...histogram.map(({ share }) => share));
  // The first bar takes in a tail, so the second says where the even ones begin.
  const start = histogram[1].from === histogram[1].to ? histogram[1].from - 1 : 0;
  const bars = histogram.map((bar) => ({
    tick: grouped(bar.from),
    chance: bar.share,
    readout: `Round ${showRounds(bar)}: ${percent(bar.share)}`,
    marked: bar.from <= median && median <= (bar.to ?? Infinity),
  }));
  return charts(
    [{ kind: "histogram", title: "Rounds, with the median marked", start, bars }],
    table("The share of fights that end in each round", histogram, [
      figures("Rounds", showRounds),
      figures("Fights", ({ share }) => ({ text: percent(share), bar: share / tallest })),
    ]),
  );
}

function showRounds({ from, to }: LengthBar): string {
  if (to === null) {
    return `${grouped(from)}+`;
  }
  return from === to ? grouped(from) : `${grouped(from)}–${grouped(to)}`;
}

/** Each side's waves after its first. */
function wavesOf({ waves, waveIntervals, fighters, dice }: MatchOdds): Block | null {
  const later = ([1, 2] as const).flatMap((side) =>
    waves[side - 1].map((chance, index) => ({ side, index, chance })).slice(1),
  );
  const namesIn = (side: number, wave: number): string[] =>
    fighters.filter((it) => it.side === side && it.wave === wave).map(({ name }) => name);
  return table("Later waves", later, [
    words("Later waves", ({ side, index }) => ({
      text: `Wave ${index + 1}: ${shortList(namesIn(side, index + 1), "and")}`,
      tone: side,
    })),
    figures("Enters", ({ side, index, chance }) => ({
      text: dice ? percent(chance) : chance > 0 ? "yes" : "no",
      note: showInterval(waveIntervals?.[side - 1][index]),
      bar: chance,
      tone: side,
    })),
  ]);
}

function survivorsOf({ fighters, dice }: MatchOdds): Block | null {
  return table("At the end", fighters, [
    words("At the end", ({ name, side }) => ({ text: name, tone: side })),
    figures("Standing", ({ standing }) =>
      dice ? percent(standing ?? 0) : standing ? "yes" : "no",
    ),
    figures(dice ? "Mean health" : "Health", ({ health, startHealth, side }) => ({
      text: `${mean(health ?? 0)} of ${mean(startHealth)}`,
      bar: (health ?? 0) / startHealth || 0,
      tone: side,
    })),
  ]);
}
