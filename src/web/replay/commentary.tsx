import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../core/text.js";
import type { ReplayStep } from "../../report/replay.js";
import type { Playback } from "../parts/playback.js";

/** Only this many steps to either side of the present one are in the page. */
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
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo(
      0,
      followsEnd ? list.current.scrollHeight : (current?.offsetTop ?? 0) - 8,
    );
  }, [at, steps]);
  const first = Math.max(0, at - REACH);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard. */}
      <ol class="commentary" ref={list} aria-label="Blow by blow" tabIndex={0}>
        {first > 0 && <li>Go back to read the start.</li>}
        {steps.slice(first, at + REACH).map(({ heading, sentences }, offset) => (
          <li key={first + offset} aria-current={first + offset === at - 1 ? "step" : undefined}>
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
        {at + REACH < steps.length && <li>Play on to read the rest.</li>}
      </ol>
      <p class="unseen" aria-live="polite">
        {!playing && steps[at - 1]?.sentences.map(({ text }) => text).join(" ")}
      </p>
    </>
  );
}
