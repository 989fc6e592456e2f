import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw, SkipForward } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../parts/button.js";
import { Slider } from "../parts/slider.js";

const SPEEDS = [1, 2, 4];

/** A place in a list of steps: 0 is before the first, and `length` after the last. */
export interface Playback {
  readonly at: number;
  readonly length: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly seek: (to: number) => void;
  readonly toggle: () => void;
  readonly nextSpeed: () => void;
}

/** Playback goes back to the start when `identity` changes. `stepTime` is in milliseconds. */
export function usePlayback(identity: unknown, length: number, stepTime: number): Playback {
  const [state, setState] = useState({ identity, at: 0, playing: false });
  const [speed, setSpeed] = useState(1);
  const { at, playing } = state.identity === identity ? state : { at: 0, playing: false };
  const go = (to: number, play: boolean): void =>
    setState({ identity, at: Math.max(0, Math.min(length, to)), playing: play && to < length });

  useEffect(() => {
    const timer = playing ? setTimeout(() => go(at + 1, true), stepTime / speed) : undefined;
    return () => clearTimeout(timer);
  }, [at, playing, speed, identity]);

  return {
    at,
    length,
    playing,
    speed,
    seek: (to) => go(to, false),
    toggle: () => (playing ? go(at, false) : go((at % length || 0) + 1, true)),
    nextSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  };
}

/** `unit` is what one step is called. */
export function Transport({ playback, unit }: { playback: Playback; unit: string }): JSX.Element {
  const { at, length, playing, speed, seek, toggle, nextSpeed } = playback;
  const icon = playing ? Pause : at === length ? RotateCcw : Play;
  return (
    <div class="transport">
      <IconButton primary icon={icon} label={playing ? "Pause" : "Play"} onClick={toggle} />
      <IconButton icon={ChevronLeft} label={`Previous ${unit}`} onClick={() => seek(at - 1)} />
      <IconButton icon={ChevronRight} label={`Next ${unit}`} onClick={() => seek(at + 1)} />
      <IconButton icon={SkipForward} label="Skip to the end" onClick={() => seek(length)} />
      <Slider
        min={0}
        max={length}
        value={at}
        onInput={seek}
        takesClicks
        words={{ label: "Position", value: `${unit} ${at} of ${length}` }}
      />
      <button
        type="button"
        class="button square"
        aria-label={`Speed ${speed}×`}
        onClick={nextSpeed}
      >
        {speed}×
      </button>
    </div>
  );
}
