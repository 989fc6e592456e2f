import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Matrix, Tournament } from "../../../analysis/tournament/tournament.js";
import { grouped } from "../../../core/text.js";
import { percent, plusOrMinus } from "../../../report/figures.js";
import {
  insightsOf,
  picksIn,
  showCount,
  tellStandings,
  tellTournamentMethod,
} from "../../../report/tournament.js";
import { HeatMap } from "../../charts/heat-map.js";
import { Gauge, Table } from "../../parts/table.js";
import { Answer } from "../../tasks/answer.js";
import { useTask } from "../../tasks/use-task.js";
import type { LabProps } from "../lab.js";
import { Cautions, Shift } from "./shared.js";

const MOST_ROWS = 200;

export function TournamentAnswer({ work, change, visit }: LabProps): JSX.Element {
  const { rulebook, roster, seed } = work;
  const task = useTask("tournament", { rulebook, roster, seed });
  const open = (first: string, second: string): void =>
    change({ sides: [first, second], question: "fight" });
  return (
    <Answer task={task} onVisit={visit}>
      {(result) => (
        <>
          <p class="verdict long" role="status">
            {tellStandings(result)}
          </p>
          <dl class="insights">
            {insightsOf(result, result.order).map(({ topic, text }) => (
              <div key={topic}>
                <dt>{topic}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
          <Cautions texts={result.notices} />
          {result.matrix && (
            <Pairings matrix={result.matrix} standings={result.standings} onOpen={open} />
          )}
          <h2>Standings</h2>
          <Standings result={result} before={task.previous} />
          <p class="aside">{tellTournamentMethod(result)}</p>
        </>
      )}
    </Answer>
  );
}

function Pairings(props: {
  matrix: Matrix;
  standings: Tournament["standings"];
  onOpen: (first: string, second: string) => void;
}): JSX.Element {
  const { matrix, standings, onOpen } = props;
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
    const textAt = (row: number, column: number): string =>
      String(Math.round(100 * Number(valueAt(row, column))));
    return { rows: names, columns: names, valueAt, describe, textAt };
  }, [matrix, standings]);
  return (
    <>
      <h2>Every pairing</h2>
      <p class="aside">
        The score of each row, listed first, against each column. Choose a cell to watch that match.
      </p>
      <HeatMap
        {...map}
        label="Each pairing's score"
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
  result: Tournament;
  before: Tournament | undefined;
}): JSX.Element {
  const { standings, draws } = result;
  const earlier = new Map(before?.standings.map(({ name, score }) => [name, score]));
  const picks = picksIn(result);
  return (
    <>
      <Table
        label="Standings"
        rows={standings.slice(0, MOST_ROWS)}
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
              <Gauge share={score}>
                {percent(score)} {uncertainty > 0 && plusOrMinus(uncertainty)}
              </Gauge>
            ),
          },
          { heading: "Wins", cell: ({ wins }) => showCount(wins) },
          { heading: "Losses", cell: ({ losses }) => showCount(losses) },
          draws >= 0.05 && { heading: "Draws", cell: (it) => showCount(it.draws) },
          picks.size > 0 && { heading: "Picked", cell: ({ name }) => picks.get(name) },
        ]}
      />
      {standings.length > MOST_ROWS && (
        <p class="aside">
          These are the first {MOST_ROWS} of {grouped(standings.length)}. The command lists them
          all.
        </p>
      )}
    </>
  );
}
