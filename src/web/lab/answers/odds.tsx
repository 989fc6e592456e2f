import type { JSX } from "preact";
import type { Lengths } from "../../../analysis/odds/lengths.js";
import type { Odds } from "../../../analysis/odds/odds.js";
import { mean, percent } from "../../../report/figures.js";
import { tellMeasure } from "../../../report/measures.js";
import {
  barLabel,
  outcomeRows,
  tellEndings,
  tellLengths,
  tellMethod,
  tellOdds,
  tellSides,
  warningsOf,
} from "../../../report/odds.js";
import { leadsWithMeasure } from "../../../report/rules.js";
import { waveRows } from "../../../report/waves.js";
import { Bars } from "../../charts/bars.js";
import { Answer } from "../../jobs/answer.js";
import type { WithRules } from "../../jobs/lab-jobs.js";
import { knownAnswer, useJob } from "../../jobs/use-job.js";
import { Cautions } from "../../parts/problems.js";
import { FigureBar, FoldedTable, Table } from "../../parts/table.js";
import type { LabProps } from "../../work/lab-props.js";
import { Measures } from "./measures.js";
import { matchIn, Shift, Sided } from "./shared.js";

export function OddsAnswer({ work, earlier, place, visit }: LabProps): JSX.Element {
  const job = useJob("odds", matchIn(work, place));
  const known = knownAnswer("odds", earlier && matchIn(earlier, place));
  return (
    <Answer job={job} onVisit={visit}>
      {(odds) => {
        const isComparable = job.status === "done" && String(known?.sides) === String(odds.sides);
        const before = isComparable && job.value ? known : undefined;
        const changed = before && headlineOf(before) !== headlineOf(odds);
        const leads = leadsWithMeasure(odds.rules);
        const measures = <Measures odds={odds} measures={odds.rules.measures} leads={leads} />;
        const lengths = tellLengths(odds, odds.rules);
        const endings = tellEndings(odds);
        return (
          <>
            <p class="verdict" role="status">
              {headlineOf(odds)}
            </p>
            {changed && <p class="aside">Before the last edit: {headlineOf(before)}</p>}
            {leads && (
              <>
                {measures}
                <h2>Who wins</h2>
                <p>{tellOdds(odds)}</p>
              </>
            )}
            <Split odds={odds} before={before} />
            {endings && <p>{endings}</p>}
            <p>{tellSides(odds, odds.swapped, odds.rules)}</p>
            <Cautions texts={[...warningsOf(odds, odds.rules), ...odds.notices]} />
            <Waves odds={odds} />
            {!leads && measures}
            {lengths && (
              <>
                <h2>How long it lasts</h2>
                <p>{lengths}</p>
                {odds.lengths && <Histogram lengths={odds.lengths} />}
              </>
            )}
            {odds.meanRounds !== null && <Survivors odds={odds} />}
            <p class="aside">{tellMethod(odds)}</p>
          </>
        );
      }}
    </Answer>
  );
}

function headlineOf(odds: WithRules<Odds>): string {
  const { rules } = odds;
  return leadsWithMeasure(rules) ? tellMeasure(odds, 0, rules.measures[0]) : tellOdds(odds);
}

/** One bar, shared out between the sides, with what nobody wins in the middle. */
function Split({ odds, before }: { odds: WithRules<Odds>; before?: Odds }): JSX.Element {
  const [first, second, ...others] = outcomeRows(odds);
  return (
    <div class="split">
      {[first, second].map(({ outcome, label, chance }, index) => (
        <p key={outcome} class={`total side-${index + 1}`}>
          <span>{label}</span>
          <b style={{ "--letters": percent(chance).length }}>{percent(chance)}</b>
          <Shift now={chance} before={before?.[outcome]} />
        </p>
      ))}
      <div class="tug">
        <i class="side-1" style={{ width: `${100 * first.chance}%` }} />
        <i class="side-2" style={{ width: `${100 * second.chance}%` }} />
      </div>
      {others.length > 0 && (
        <p class="aside">
          {others.map(({ label, chance }) => `${label}: ${percent(chance)}`).join(" · ")}
        </p>
      )}
    </div>
  );
}

function Histogram({ lengths: { histogram, median } }: { lengths: Lengths }): JSX.Element {
  // The outer bars take in the tails, but are drawn as wide as the rest.
  const width = histogram.length > 2 ? histogram[2].from - histogram[1].from : 1;
  const start = histogram.length > 1 ? histogram[1].from - width : histogram[0].from;
  const bars = histogram.map((bar, index) => ({
    from: start + index * width,
    to: start + (index + 1) * width - 1,
    chance: bar.share,
    marked: bar.from <= median && median <= (bar.to ?? Infinity),
  }));
  return (
    <>
      <Bars
        label="The share of fights that end in each round"
        title="Rounds, with the median marked"
        bars={bars}
        describe={(bar) =>
          `Round ${barLabel(histogram[(bar.from - start) / width])}: ${percent(bar.chance)}`
        }
      />
      <FoldedTable
        label="The share of fights that end in each round"
        rows={histogram}
        columns={[
          { heading: "Round", cell: barLabel },
          { heading: "Fights that end", cell: ({ share }) => percent(share) },
        ]}
      />
    </>
  );
}

function Waves({ odds }: { odds: Odds }): JSX.Element | null {
  const rows = waveRows(odds);
  return rows.length === 0 ? null : (
    <Table
      label="Later waves"
      rows={rows}
      columns={[
        {
          heading: "Later waves",
          text: true,
          cell: ({ label, side }) => <Sided side={side}>{label}</Sided>,
        },
        {
          heading: "Enters",
          cell: ({ chance, enters, side }) => (
            <span class={`side-${side}`}>
              <FigureBar share={chance}>{enters}</FigureBar>
            </span>
          ),
        },
      ]}
    />
  );
}

function Survivors({ odds: { fighters, dice } }: { odds: Odds }): JSX.Element {
  return (
    <Table
      label="At the end"
      rows={fighters}
      columns={[
        {
          heading: "At the end",
          text: true,
          cell: ({ name, side }) => <Sided side={side}>{name}</Sided>,
        },
        {
          heading: "Standing",
          cell: ({ standing }) => (dice ? percent(standing ?? 0) : standing ? "yes" : "no"),
        },
        {
          heading: dice ? "Mean health" : "Health",
          cell: ({ health, startHealth, side }) => (
            <span class={`side-${side}`}>
              <FigureBar share={(health ?? 0) / startHealth}>
                {mean(health ?? 0)} of {mean(startHealth)}
              </FigureBar>
            </span>
          ),
        },
      ]}
    />
  );
}
