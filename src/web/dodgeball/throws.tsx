import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { DodgeballThrow } from "../../games/dodgeball/game.js";
import { tellThrow } from "../../report/fight/dodgeball.js";
import { Transport, usePlayback } from "../replay/playback.js";
import { CircleDiagram, throwTime } from "./circle-diagram.js";

interface Props {
  readonly players: number;
  readonly count: number;
  readonly throws: readonly DodgeballThrow[];
}

/** A game to play and step through, with the lines that the command prints. */
export function Throws({ players, count, throws }: Props): JSX.Element {
  const playback = usePlayback(throws, throws.length, throwTime(count));
  const { at } = playback;
  const lines = useMemo(() => circleLines(players, throws), [throws]);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - 44);
  }, [at, throws]);
  const leavers = throws.flatMap(({ out }) => out ?? []);
  return (
    <>
      <CircleDiagram
        players={players}
        count={count}
        throws={throws.slice(0, at)}
        speed={playback.speed}
      />
      <p class="caption" aria-live={playback.playing ? "off" : "polite"}>
        {at > 0 ? tellThrow(throws[at - 1]) : "Player 1 has the ball."}
      </p>
      <Transport playback={playback} unit="throw" />
      <h3>The circle after each throw, with * for the thrower</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard. */}
      <ol class="commentary circle-lines" ref={list} aria-label="The circles" tabIndex={0}>
        {lines.map((line, index) => (
          <li key={index} aria-current={index === at ? "step" : undefined}>
            {line}
          </li>
        ))}
      </ol>
      <p>
        <strong>Order of leaving:</strong> {leavers.join(", ") || "nobody leaves"}.
      </p>
    </>
  );
}

/** "1* 2 3", at the start and after each throw. */
function circleLines(players: number, throws: readonly DodgeballThrow[]): string[] {
  let seats = Array.from({ length: players }, (_, index) => index + 1);
  return [{ out: null, next: 1 }, ...throws].map(({ out, next }) => {
    seats = seats.filter((seat) => seat !== out);
    return seats.map((seat) => (seat === next ? `${seat}*` : seat)).join(" ");
  });
}
