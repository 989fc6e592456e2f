import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ProvisionalTournament } from "../../../analysis/tournament/estimate.js";
import type { Matrix, Tournament } from "../../../analysis/tournament/tournament.js";
import { entrantTablesOf, tellTableMeasures } from "../../../report/entrant-tables.js";
import { percent, plusOrMinus } from "../../../report/figures.js";
import type { ReportRules } from "../../../report/rules.js";
import {
  insightsOf,
  picksIn,
  showCount,
  tellMeasureLeaders,
  tellStandings,
  tellTournamentMethod,
} from "../../../report/tournament.js";
import { HeatMap } from "../../charts/heat-map.js";
import { Answer } from "../../jobs/answer.js";
import type { WithRules } from "../../jobs/lab-jobs.js";
import { knownAnswer, useJob } from "../../jobs/use-job.js";
import { Cautions } from "../../parts/problems.js";
import { FigureBar, Table } from "../../parts/table.js";
import type { LabProps } from "../../work/lab-props.js";
import { Shift, withoutGoals } from "./shared.js";

export function TournamentAnswer({ work, earlier, place, move, visit }: LabProps): JSX.Element {
  const { seed, play } = place;
  const job = useJob("tournament", { folder: withoutGoals(work), seed, play });
  const before = knownAnswer(
    "tournament",
    earlier && { folder: withoutGoals(earlier), seed, play },
  );
  const open = (first: string, second: string): void =>
    move({ sides: [first, second], question: "fight" });
  return (
    <Answer job={job} onVisit={visit}>
      {(result) => (
        <>
          <p class="verdict long" role="status">
            {("format" in result && tellMeasureLeaders(result, result.rules)) ||
              tellStandings(result)}
          </p>
          {"format" in result && <Insights result={result} onOpen={open} />}
          <h2>Standings</h2>
          <Standings
            result={result}
            before={job.status === "done" && job.value ? before : undefined}
          />
          {"format" in result && <EntrantTables result={result} />}
          <p class="aside">{"format" in result && tellTournamentMethod(result)}</p>
        </>
      )}
    </Answer>
  );
}

function Insights(props: {
  result: WithRules<Tournament>;
  onOpen: (first: string, second: string) => void;
}): JSX.Element {
  const { result, onOpen } = props;
  return (
    <>
      <dl class="insights">
        {insightsOf(result, result.rules).map(({ topic, text }) => (
          <div key={topic}>
            <dt>{topic}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <Cautions texts={result.notices} />
      {result.matrix ? (
        <Pairings
          matrix={result.matrix}
          standings={result.standings}
          sides={result.rules.sides}
          onOpen={onOpen}
        />
      ) : (
        <p class="aside">There are too many entrants for a map of every pairing.</p>
      )}
    </>
  );
}

function EntrantTables({ result }: { result: WithRules<Tournament> }): JSX.Element {
  const aboutMeasures = tellTableMeasures(result.rules);
  return (
    <>
      {entrantTablesOf(result.rules).map(({ title, columns }) => (
        <Fragment key={title}>
          <h2>{title}</h2>
          <Table
            label={title}
            rows={result.standings}
            columns={[
              { heading: "Entrant", text: true, cell: ({ name }) => <strong>{name}</strong> },
              ...columns,
            ]}
          />
        </Fragment>
      ))}
      {aboutMeasures && <p class="aside">{aboutMeasures}</p>}
    </>
  );
}

function Pairings(props: {
  matrix: Matrix;
  standings: Tournament["standings"];
  sides: ReportRules["sides"];
  onOpen: (first: string, second: string) => void;
}): JSX.Element {
  const { matrix, standings, sides, onOpen } = props;
  const map = useMemo(() => {
    const names = standings.map(({ name }) => name);
    const seats = names.map((name) => matrix.entrants.indexOf(name));
    const chances = (row: number, column: number): (number | null)[] =>
      [matrix.first, matrix.second].map((side) => side[seats[row]][seats[column]]);
    const valueAt = (row: number, column: number): number | null => {
      const [first, second] = chances(row, column);
      return first === null ? null : (1 + first - Number(second)) / 2;
    };
    const describe = (row: number, column: number): string => {
      const [first, second] = chances(row, column).map((chance) => percent(Number(chance)));
      return `${names[row]} v ${names[column]}: wins ${first}, loses ${second}`;
    };
    // Rounding must not turn the unlikely into the impossible.
    const textAt = (row: number, column: number): string => {
      const score = 100 * Number(valueAt(row, column));
      const isNearEnd = Math.abs(score - 50) > 49.5 && Math.abs(score - 50) < 50 - 1e-9;
      return isNearEnd ? (score < 50 ? "<1" : ">99") : String(Math.round(score));
    };
    return { rows: names, columns: names, valueAt, describe, textAt };
  }, [matrix, standings]);
  return (
    <>
      <h2>Every pairing</h2>
      <p class="aside">
        The score of each row, {sides ? `as the ${sides[0]}` : "listed first"}, against each column.
        Choose a cell to watch that match.
      </p>
      <HeatMap
        {...map}
        label="Each pairing's score"
        titles={[`the ${sides?.[0] ?? "first side"}`, `the ${sides?.[1] ?? "second side"}`]}
        ends={["The column wins", "The row wins"]}
        onOpen={(row, column) => onOpen(map.rows[row], map.rows[column])}
      />
    </>
  );
}

function Standings({
  result,
  before,
}: {
  result: Tournament | ProvisionalTournament;
  before: Pick<Tournament, "standings"> | undefined;
}): JSX.Element {
  const { standings } = result;
  // A provisional answer counts only the fights of its sample.
  const final = "format" in result ? result : null;
  const earlier = new Map(before?.standings.map(({ name, score }) => [name, score]));
  const picks = final ? picksIn(final) : new Map<string, string>();
  return (
    <Table
      label="Standings"
      rows={standings}
      columns={[
        { heading: "#", cell: (_, place) => place + 1 },
        {
          heading: "Entrant",
          text: true,
          cell: (it) => (
            <>
              <strong>{it.name}</strong> <span class="aside">{it.class}</span>{" "}
              <Shift now={it.score} before={earlier.get(it.name)} />
            </>
          ),
        },
        {
          heading: "Score",
          cell: ({ score, uncertainty }) => (
            <FigureBar share={score}>
              {percent(score)} {uncertainty > 0 && plusOrMinus(uncertainty)}
            </FigureBar>
          ),
        },
        final !== null && { heading: "Wins", cell: ({ wins }) => showCount(wins) },
        final !== null && { heading: "Losses", cell: ({ losses }) => showCount(losses) },
        (final?.draws ?? 0) >= 0.05 && { heading: "Draws", cell: (it) => showCount(it.draws) },
        picks.size > 0 && { heading: "Picked", cell: ({ name }) => picks.get(name) },
      ]}
    />
  );
}
