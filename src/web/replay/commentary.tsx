import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../core/text.js";
import type { ReplayStep } from "../../report/fight/replay.js";
import type { Playback } from "./playback.js";

/** Only this many steps to either side of the one being read are in the page. */
const REACH = 60;
const MOST_SENTENCES = 200;

interface Props {
  readonly steps: readonly ReplayStep[];
  readonly playback: Pick<Playback, "at" | "playing">;
  /** For a fight that is still being played, whose newest line matters most. */
  readonly followsEnd?: boolean;
}

/** The fight in words, kept scrolled to the turn on show. */
export function Commentary({ steps, playback: { at, playing }, followsEnd }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  // The reader may leaf away from the turn on show, until the fight moves on.
  const [leafed, setLeafed] = useState<{ from: number; to: number } | null>(null);
  const isLeafing = leafed?.from === at;
  const read = isLeafing ? leafed.to : at - 1;
  const [first, end] = [Math.max(0, read - REACH), read + REACH];
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>(`[data-step="${read}"]`);
    const top = (item?.offsetTop ?? 0) - 8;
    list.current?.scrollTo(0, followsEnd && !isLeafing ? list.current.scrollHeight : top);
  }, [read, steps]);
  const leaf = (to: number, text: string): JSX.Element => (
    <button type="button" class="link" onClick={() => setLeafed({ from: at, to })}>
      {text}
    </button>
  );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard. */}
      <ol class="commentary" ref={list} aria-label="Blow by blow" tabIndex={0}>
        {first > 0 && (
          <li>
            {leaf(0, "Read from the start")} · {leaf(first - 1, "Earlier turns")}
          </li>
        )}
        {steps.slice(first, end).map(({ heading, sentences }, offset) => (
          <li
            key={first + offset}
            data-step={first + offset}
            aria-current={first + offset === at - 1 ? "step" : undefined}
          >
            <b>{heading}</b>
            {sentences.slice(0, MOST_SENTENCES).map(({ kind, text, depth = 0 }, line) => (
              <p key={line} class={kind} style={{ "--depth": depth }}>
                {text}
              </p>
            ))}
            {sentences.length > MOST_SENTENCES && (
              <p class="note">
                {counted(sentences.length - MOST_SENTENCES, "more line")} left out.
              </p>
            )}
          </li>
        ))}
        {end < steps.length && <li>{leaf(end, "Later turns")}</li>}
      </ol>
      <p class="unseen" aria-live="polite">
        {!playing && steps[at - 1]?.sentences.map(({ text }) => text).join(" ")}
      </p>
    </>
  );
}
