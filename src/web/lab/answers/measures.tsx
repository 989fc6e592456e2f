import type { JSX } from "preact";
import type { MeasureOdds } from "../../../analysis/odds/measures.js";
import type { MatchOdds } from "../../../analysis/odds/odds.js";
import { percent } from "../../../report/figures.js";
import {
  type DistributionRow,
  distributionRows,
  hasSpread,
  tellBins,
  tellMeasure,
} from "../../../report/measures.js";
import type { Measure } from "../../../rules/model.js";
import { Bars } from "../../charts/bars.js";
import { FoldedTable } from "../../parts/table.js";

interface Props {
  readonly odds: MatchOdds;
  readonly measures: readonly Measure[];
  /** Whether the first measure's sentence is the answer's headline, and so is shown already. */
  readonly leads: boolean;
}

export function Measures({ odds, measures, leads }: Props): JSX.Element {
  return (
    <>
      {!leads && measures.length > 0 && <h2>Measures</h2>}
      {measures.map((measure, index) => (
        <div key={measure.name} class="stack">
          {!(leads && index === 0) && <p>{tellMeasure(odds, index, measure)}</p>}
          {hasSpread(odds.measures[index], measure) && (
            <Distribution measure={odds.measures[index]} />
          )}
        </div>
      ))}
    </>
  );
}

function Distribution({ measure }: { measure: MeasureOdds }): JSX.Element {
  const { name } = measure;
  const rows = distributionRows(measure);
  const chart = (title: string, heightOf: (row: DistributionRow) => number): JSX.Element => (
    <Bars
      label={title}
      title={title}
      bars={rows.map((row, at) => ({ from: at, to: at, chance: heightOf(row) }))}
      show={(at) => rows[Math.min(rows.length - 1, Math.round(at))].tick}
      describe={({ from }) =>
        `${name} ${rows[from].label}: ${percent(rows[from].chance)}, at least ${percent(rows[from].atLeast)}`
      }
    />
  );
  return (
    <>
      <div class="chart-pair">
        {chart(`The chance of each value of ${name}`, ({ chance }) => chance)}
        {chart(`The chance that ${name} is at least that`, ({ atLeast }) => atLeast)}
      </div>
      <FoldedTable
        label={`The distribution of ${name}`}
        rows={rows.filter(({ chance }) => chance > 0)}
        columns={[
          { heading: name, cell: ({ label }) => label },
          { heading: "Chance", cell: ({ chance }) => percent(chance) },
          { heading: "At least", cell: ({ atLeast }) => percent(atLeast) },
        ]}
      />
      {measure.binWidth && <p class="aside">{tellBins(measure)}</p>}
    </>
  );
}
