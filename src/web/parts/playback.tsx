import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw, SkipForward } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "./button.js";

const SPEEDS = [1, 2, 4];

/** A place in a list of steps: 0 is before the first, and `length` after the last. */
export interface Playback {
  readonly at: number;
  readonly length: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly seek: (to: number) => void;
  readonly toggle: () => void;
  readonly hurry: () => void;
}

/** It goes back to the start when the steps are replaced. `pause` is a step's time on screen. */
export function usePlayback(steps: readonly unknown[], pause: (at: number) => number): Playback {
  const [state, setState] = useState({ steps, at: 0, playing: false });
  const [speed, setSpeed] = useState(1);
  const { at, playing } = state.steps === steps ? state : { at: 0, playing: false };
  const { length } = steps;
  const go = (to: number, play: boolean): void =>
    setState({ steps, at: Math.max(0, Math.min(length, to)), playing: play && to < length });

  useEffect(() => {
    const timer = playing ? setTimeout(() => go(at + 1, true), pause(at) / speed) : undefined;
    return () => clearTimeout(timer);
  }, [at, playing, speed, steps]);

  return {
    at,
    length,
    playing,
    speed,
    seek: (to) => go(to, false),
    toggle: () => (playing ? go(at, false) : go((at % length || 0) + 1, true)),
    hurry: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  };
}

/** `unit` is what one step is called. */
export function Transport({ playback, unit }: { playback: Playback; unit: string }): JSX.Element {
  const { at, length, playing, speed, seek, toggle, hurry } = playback;
  const icon = playing ? Pause : at === length ? RotateCcw : Play;
  return (
    <div class="transport">
      <IconButton primary icon={icon} label={playing ? "Pause" : "Play"} onClick={toggle} />
      <IconButton icon={ChevronLeft} label={`Previous ${unit}`} onClick={() => seek(at - 1)} />
      <IconButton icon={ChevronRight} label={`Next ${unit}`} onClick={() => seek(at + 1)} />
      <IconButton icon={SkipForward} label="Skip to the end" onClick={() => seek(length)} />
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${unit} ${at} of ${length}`}
        min={0}
        max={length}
        value={at}
        style={{ "--filled": at / length || 0 }}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <button type="button" class="button square" aria-label={`Speed ${speed}×`} onClick={hurry}>
        {speed}×
      </button>
    </div>
  );
}
