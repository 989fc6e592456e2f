import type { JSX } from "preact";
import { grouped } from "../../core/text.js";
import { tellThrow, tellWinner } from "../../report/dodgeball.js";
import { Bars } from "../charts/bars.js";
import { Switch } from "../parts/choices.js";
import { Field } from "../parts/field.js";
import { Transport, usePlayback } from "../parts/playback.js";
import { Seed } from "../parts/seed.js";
import { Answer } from "../tasks/answer.js";
import { useTask } from "../tasks/use-task.js";
import type { ViewProps } from "../work/work.js";
import { Court, throwTime } from "./court.js";
import { MOST_DRAWN, type Outcome } from "./outcome.js";

export function Dodgeball({ work, change }: ViewProps<"dodgeball">): JSX.Element {
  const task = useTask("dodgeball", work);
  return (
    <>
      <section class="card game" aria-label="The game">
        <Answer task={task}>{(outcome) => <Game outcome={outcome} />}</Answer>
      </section>
      <section class="card stack">
        <h2>The circle</h2>
        <Field
          label="Players"
          slider={{ min: 1, max: 40 }}
          value={work.players}
          onInput={(players) => change({ players })}
        />
        <Field
          label="Count"
          slider={{ min: 1, max: 20 }}
          value={work.count}
          onInput={(count) => change({ count })}
        />
        <p class="aside">
          The thrower counts that many players to the right. A catch puts the thrower out.
        </p>
        <Switch
          label="The full game"
          about="A throw can also hit, which puts the target out, or miss. Then anyone may pick up the ball."
          on={work.full}
          onChange={(full) => change({ full })}
        />
        {work.full && (
          <div class="chances">
            <Field label="Catch" value={work.catch} onInput={(to) => change({ catch: to })} />
            <Field label="Hit" value={work.hit} onInput={(hit) => change({ hit })} />
            <p class="aside">The rest miss.</p>
            <Seed seed={work.seed} onChange={(seed) => change({ seed })} />
          </div>
        )}
      </section>
      {task.value?.odds && <SeatOdds odds={task.value.odds} />}
    </>
  );
}

function Game({ outcome }: { outcome: Outcome }): JSX.Element {
  return (
    <div class="stack">
      <p class="verdict side-0" role="status">
        {tellWinner(outcome.winner)}
      </p>
      {outcome.throws ? (
        <Throws {...outcome} throws={outcome.throws} />
      ) : (
        <p class="aside">
          That is too much to watch: the court takes {MOST_DRAWN.players} players and{" "}
          {grouped(MOST_DRAWN.throws)} throws.
        </p>
      )}
    </div>
  );
}

function Throws(game: Outcome & { throws: NonNullable<Outcome["throws"]> }): JSX.Element {
  const { players, count, throws } = game;
  const playback = usePlayback(throws, () => throwTime(count));
  const thrown = throws[playback.at - 1];
  return (
    <>
      <Court
        players={players}
        count={count}
        throws={throws.slice(0, playback.at)}
        speed={playback.speed}
      />
      <p class="caption" aria-live={playback.playing ? "off" : "polite"}>
        {thrown ? tellThrow(thrown) : "Player 1 has the ball."}
      </p>
      <Transport playback={playback} unit="throw" />
    </>
  );
}

function SeatOdds({ odds }: { odds: readonly number[] }): JSX.Element {
  const best = Math.max(...odds);
  const show = (chance: number): string => `${Number((100 * chance).toFixed(2))}%`;
  const isBest = (chance: number): boolean => best - chance < 1e-12;
  const leaders = odds.filter(isBest).length;
  const who = leaders > 1 ? `${leaders} seats share` : `Seat ${odds.findIndex(isBest) + 1} has`;
  return (
    <section class="card stack">
      <h2>Where to stand</h2>
      <p>
        {who} the best chance, {show(best)}.
      </p>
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
    </section>
  );
}
