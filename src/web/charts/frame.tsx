import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useDrag } from "../input/drag.js";

const MARGIN = { top: 12, right: 14, bottom: 22 };
/** The width of a digit on an axis, in pixels. */
const LETTER = 7.5;

export interface ChartAxis {
  readonly from: number;
  readonly to: number;
  readonly show: (value: number) => string;
  /** Whether only whole numbers make sense on it. */
  readonly whole?: boolean;
}

export type Scale = (value: number) => number;

export interface FrameProps {
  /** What the chart shows, for someone who cannot see it. */
  readonly label: string;
  readonly x: ChartAxis & { readonly title: string };
  readonly y: ChartAxis;
  readonly height?: number;
  /** The places along `x` that have figures, in order. A pointer or the arrow keys choose one. */
  readonly stops: readonly number[];
  readonly describe: (stop: number) => string;
  /** The stop that is read out, where something else, such as a replay, decides it. */
  readonly current?: number;
  readonly onPick?: (stop: number) => void;
}

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/** Axes at the size at which they are seen, so that their text never shrinks. */
export function Frame(
  props: FrameProps & { children: (x: Scale, y: Scale) => ComponentChildren },
): JSX.Element {
  const { label, x, y, height = 200, stops, describe, current, onPick, children } = props;
  const [box, width] = useWidth();
  const [chosen, setChosen] = useState<number | null>(null);
  const stop = chosen !== null && chosen < stops.length ? chosen : (current ?? null);
  const yTicks = ticks(y, height / 50);
  const left = 14 + LETTER * Math.max(3, ...yTicks.map((value) => y.show(value).length));
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const xRoom = Math.max(70, 20 + LETTER * x.show(x.to).length);
  const across = scale(x.from, x.to, left, right);
  const up = scale(y.from, y.to, bottom, MARGIN.top);

  const nearest = (offset: number): number => {
    const distances = stops.map((value) => Math.abs(across(value) - offset));
    return distances.indexOf(Math.min(...distances));
  };
  const pick = (to: number): void => {
    setChosen(current === undefined ? to : null);
    onPick?.(to);
  };
  const drag = useDrag((offset) => pick(nearest(offset)));
  const hover = (event: PointerEvent): void => {
    drag.onPointerMove(event);
    if (event.pointerType === "mouse") {
      setChosen(nearest(event.clientX - (box.current?.getBoundingClientRect().left ?? 0)));
    }
  };
  const step = (event: KeyboardEvent): void => {
    if (Object.hasOwn(KEY_STEPS, event.key)) {
      event.preventDefault();
      pick(Math.max(0, Math.min(stops.length - 1, (current ?? stop ?? 0) + KEY_STEPS[event.key])));
    }
  };

  return (
    <div
      class="chart"
      ref={box}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={stops.length - 1}
      aria-valuenow={stop ?? 0}
      aria-valuetext={describe(stop ?? 0)}
      {...drag}
      onPointerMove={hover}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && setChosen(null)}
      onFocus={() => current === undefined && setChosen((old) => old ?? 0)}
      onKeyDown={step}
    >
      <svg aria-hidden="true" height={height}>
        {yTicks.map((value) => (
          <g key={value} transform={`translate(0 ${up(value)})`}>
            <line class="rule" x1={left} x2={right} />
            <text x={left - 8} dy="0.32em" text-anchor="end">
              {y.show(value)}
            </text>
          </g>
        ))}
        {ticks(x, width / xRoom).map((value) => (
          <text key={value} x={across(value)} y={bottom + 17} text-anchor="middle">
            {x.show(value)}
          </text>
        ))}
        {children(across, up)}
        {stop !== null && (
          <line class="pointer" x1={across(stops[stop])} x2={across(stops[stop])} y2={bottom} />
        )}
      </svg>
      <p class={stop === null ? "aside" : "readout"}>{stop === null ? x.title : describe(stop)}</p>
    </div>
  );
}

function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(box.current?.clientWidth || 300);
    const observer = new ResizeObserver(measure);
    observer.observe(box.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, width];
}

function scale(from: number, to: number, start: number, end: number): Scale {
  return (value) => start + (to === from ? 0.5 : (value - from) / (to - from)) * (end - start);
}

/** About `count` round values. */
function ticks({ from, to, whole }: ChartAxis, count: number): number[] {
  if (from === to) {
    return [from];
  }
  const rough = Math.max((to - from) / count, whole ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 1.3 >= rough) ?? 10);
  const first = Math.ceil(from / step - 1e-9);
  const length = Math.floor(to / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}
