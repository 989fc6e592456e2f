import type { JSX } from "preact";
import { objection } from "../../core/attempt.js";
import { grouped } from "../../core/text.js";
import { readWhole } from "../../games/checks.js";
import { readChances } from "../../games/dodgeball/chances.js";
import { COUNT, PLAYERS } from "../../games/dodgeball/limits.js";
import { tellBestSeats, tellWinner } from "../../report/fight/dodgeball.js";
import { Bars } from "../charts/bars.js";
import { Answer, Findings } from "../jobs/answer.js";
import { type DodgeballPlay, MOST_SHOWN } from "../jobs/dodgeball-job.js";
import { useJob } from "../jobs/use-job.js";
import { Switch } from "../parts/choices.js";
import { Field } from "../parts/field.js";
import { Problems } from "../parts/problems.js";
import { Seed } from "../parts/seed.js";
import { Folded, Table } from "../parts/table.js";
import type { ViewProps } from "../saved/workspace.js";
import { Throws } from "./throws.js";

export function Dodgeball({ content, change }: ViewProps<"dodgeball">): JSX.Element {
  const job = useJob("dodgeball", content);
  const shown = job.value ?? job.outdated;
  const chanceProblem = (chances: { catch: string; hit: string }): string | undefined =>
    content.full ? objection(() => readChances(chances)) : undefined;
  const catchProblem = chanceProblem({ catch: content.catch, hit: "0" });
  const problems = {
    players: objection(() => readWhole(content.players, PLAYERS)),
    count: objection(() => readWhole(content.count, COUNT)),
    catch: catchProblem,
    hit: chanceProblem({ catch: catchProblem ? "0" : content.catch, hit: content.hit }),
  };
  const otherProblems = Object.values(problems).some(Boolean) ? undefined : job.problems;
  return (
    <>
      <section class="card game" aria-label="The game">
        <Answer job={{ ...job, problems: undefined }}>
          {(play) => <PlayedGame play={play} />}
        </Answer>
      </section>
      <section class="card stack">
        <h2>The circle</h2>
        <Field
          label="Players"
          slider={{ min: 1, max: 40 }}
          value={content.players}
          problem={problems.players}
          onInput={(players) => change({ players })}
        />
        <Field
          label="Count"
          slider={{ min: 1, max: 20 }}
          value={content.count}
          problem={problems.count}
          onInput={(count) => change({ count })}
        />
        {otherProblems && <Problems problems={otherProblems} />}
        <p class="aside">
          The thrower counts that many players to the right. A catch puts the thrower out.
        </p>
        <Switch
          label="The full game"
          about="A throw can also hit, which puts the target out, or miss. Then anyone may pick up the ball."
          on={content.full}
          onChange={(full) => change({ full })}
        />
        {content.full && (
          <div class="chances">
            <Field
              label="Catch"
              value={content.catch}
              problem={problems.catch}
              onInput={(to) => change({ catch: to })}
            />
            <Field
              label="Hit"
              value={content.hit}
              problem={problems.hit}
              onInput={(hit) => change({ hit })}
            />
            <p class="aside">The rest miss.</p>
            <Seed seed={content.seed} onChange={(seed) => change({ seed })} />
          </div>
        )}
      </section>
      {shown && (
        <section class="card stack">
          <h2>Where to stand</h2>
          <Findings state={job.value ? "final" : "stale"}>
            {shown.odds ? (
              <SeatOdds odds={shown.odds} />
            ) : (
              <p>Each seat's odds are shown for up to {grouped(MOST_SHOWN.odds)} players.</p>
            )}
          </Findings>
        </section>
      )}
    </>
  );
}

function PlayedGame({ play }: { play: DodgeballPlay }): JSX.Element {
  return (
    <div class="stack">
      <p class="verdict side-0" role="status">
        {tellWinner(play.winner)}
      </p>
      {play.throws ? (
        <Throws {...play} throws={play.throws} />
      ) : (
        <p class="aside">
          That is too much to watch: the court, its lines and the order of leaving are shown for up
          to {MOST_SHOWN.players} players and {grouped(MOST_SHOWN.throws)} throws.
        </p>
      )}
    </div>
  );
}

function SeatOdds({ odds }: { odds: readonly number[] }): JSX.Element {
  const best = Math.max(...odds);
  const show = (chance: number): string => `${Number((100 * chance).toFixed(4))}%`;
  const isBest = (chance: number): boolean => best - chance < 1e-12;
  const leaders = odds.flatMap((chance, at) => (isBest(chance) ? [at + 1] : []));
  return (
    <>
      <p>{tellBestSeats(leaders, odds.length, show(best))}</p>
      <Bars
        label="Each seat's exact chance of winning"
        title="Each seat's exact chance of winning"
        bars={odds.map((chance, at) => ({
          from: at + 1,
          to: at + 1,
          chance,
          marked: isBest(chance),
        }))}
        describe={({ from, chance }) => `Seat ${from}: ${show(chance)}`}
      />
      <Folded title="As a table">
        <Table
          label="Each seat's chance"
          rows={odds}
          columns={[
            { heading: "Seat", cell: (_, at) => at + 1 },
            { heading: "Wins", cell: show },
          ]}
        />
      </Folded>
    </>
  );
}
