import type { JSX } from "preact";
import { useDrag } from "../input/drag.js";

/** The thumb's width in pixels, as in the style sheet. */
const THUMB = 18;

export interface SliderRange {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

interface Props extends SliderRange {
  readonly value: number;
  readonly onInput: (value: number) => void;
  /** For a slider that only changes what is shown. */
  readonly takesClicks?: boolean;
  /** What a screen reader says. Without it the slider is for pointers alone, beside a text box. */
  readonly words?: { readonly label: string; readonly value: string };
}

/**
 * The browser's own slider jumps to any touch, even a scroll's, so it is given only the keyboard. A
 * pointer must drag, since a stray click or tap would change a value unnoticed.
 */
export function Slider({
  min,
  max,
  step = 1,
  value,
  onInput,
  words,
  takesClicks = false,
}: Props): JSX.Element {
  const drag = useDrag((offset, width) => {
    const share = Math.max(0, Math.min(1, (offset - THUMB / 2) / (width - THUMB)));
    onInput(Number((min + step * Math.round((share * (max - min)) / step)).toFixed(6)));
  }, takesClicks);
  return (
    <div class="slider" {...drag}>
      <input
        type="range"
        aria-hidden={!words}
        tabIndex={words ? 0 : -1}
        aria-label={words?.label}
        aria-valuetext={words?.value}
        min={min}
        max={max}
        step={step}
        value={value || 0}
        style={{ "--filled": (value - min) / (max - min) || 0 }}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
