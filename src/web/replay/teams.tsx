import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { FightResult } from "../../core/events.js";
import type { Replay } from "../../report/fight/replay.js";
import { showValue } from "../../report/parts/values.js";
import { Meter } from "../parts/meter.js";
import { Portrait } from "../parts/portrait.js";
import { presentAt, sideOf, statesAt } from "./moment.js";

interface Props {
  readonly result: FightResult;
  readonly replay: Replay;
  readonly at: number;
  /** The stats to show, where the log is too short as yet to tell which of them change. */
  readonly changing?: readonly string[];
}

/** For each fighter, the stats besides health that change, and whether each is a reserve to spend. */
type WatchedStats = ReadonlyMap<string, boolean>;

/** The two sides face to face. */
export function Teams(props: Props): JSX.Element {
  const { result, replay, at, changing } = props;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shown = box.current?.querySelector<HTMLElement>(".struck, .acting, .entering");
    box.current?.scrollTo(0, (shown?.offsetTop ?? 0) - box.current.clientHeight / 2);
  }, [at]);
  const watched = useMemo(
    () => (changing ? namedStats(changing, replay) : watchedStats(result, replay)),
    [result, replay, changing],
  );
  // A wave is shown waiting, but a summon only while it is in the fight.
  const isShown = (index: number): boolean =>
    index < result.fighters.length || presentAt(replay, at)[index];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, also by keyboard.
    <div class={replay.cast.length > 2 ? "teams crowded" : "teams"} ref={box} tabIndex={0}>
      {[1, 2].map((side) => (
        <div key={side} class={`team side-${side}`}>
          {sideOf(replay, side)
            .filter(isShown)
            .map((index) => (
              <Contender key={index} {...props} index={index} watched={watched[index]} />
            ))}
        </div>
      ))}
    </div>
  );
}

function Contender(props: Props & { index: number; watched: WatchedStats }): JSX.Element {
  const { result, replay, at, index, watched } = props;
  const { class: className, start, wave } = replay.cast[index];
  const step = replay.steps[at - 1];
  const state = statesAt(replay, at)[index];
  const before = statesAt(replay, at - 1)[index];
  const isPresent = presentAt(replay, at)[index];
  const enters = isPresent && !presentAt(replay, at - 1)[index];
  const gain = enters ? 0 : Number(state[result.health]) - Number(before[result.health]);
  const arrival = index >= result.fighters.length ? "summoned" : wave && `wave ${wave}`;
  const note = isPresent ? arrival : `${arrival}, waiting`;
  const motion = step?.actor === index ? "acting" : gain < 0 ? "struck" : enters ? "entering" : "";
  const meter = (stat: string): JSX.Element => (
    <Meter
      key={stat}
      label={stat}
      figure={`${showValue(state[stat])} / ${showValue(start[stat])}`}
      share={Number(state[stat]) / Number(start[stat])}
      slim={stat !== result.health}
    />
  );
  return (
    <div class={isPresent ? "contender" : "contender waiting"}>
      <div key={at} class={`figure ${motion}`}>
        <Portrait look={className} out={isPresent && step?.standing[index] === false} />
        {gain !== 0 && (
          <b class={gain > 0 ? "gain" : "loss"}>
            {gain > 0 ? "+" : "−"}
            {showValue(Math.abs(gain))}
          </b>
        )}
      </div>
      <p class="who">
        <strong>{replay.names[index]}</strong> {[className, note].filter(Boolean).join(" · ")}
      </p>
      <div class="vitals">
        {meter(result.health)}
        {[...watched].map(([stat, isReserve]) =>
          isReserve ? (
            meter(stat)
          ) : (
            <span key={stat} class="chip">
              {stat} <b>{showValue(state[stat])}</b>
            </span>
          ),
        )}
      </div>
    </div>
  );
}

function namedStats(names: readonly string[], { cast }: Replay): WatchedStats[] {
  return cast.map(
    ({ start }) => new Map(names.filter((name) => name in start).map((name) => [name, false])),
  );
}

/** The stats that the log changes, but for any that ends every turn as it began. */
function watchedStats({ events, health }: FightResult, { cast, steps }: Replay): WatchedStats[] {
  const all = cast.map(() => new Map<string, boolean>());
  for (const event of events) {
    for (const place of event.type === "cards" ? [event.from, event.to ?? event.from] : []) {
      all[place.fighter].set(place.stat, false);
    }
    if (event.type === "change" && event.stat !== health) {
      const full = cast[event.fighter].start[event.stat];
      const within = typeof full === "number" && full > 0 && Number(event.to) <= full;
      all[event.fighter].set(event.stat, within && (all[event.fighter].get(event.stat) ?? true));
    }
  }
  return all.map((stats, fighter) => {
    const { start } = cast[fighter];
    const isSeen = (stat: string): boolean =>
      steps.some(({ states }) => states[fighter][stat] !== start[stat]);
    return new Map([...stats].filter(([stat]) => isSeen(stat)));
  });
}
