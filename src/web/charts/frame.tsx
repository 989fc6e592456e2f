import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const MARGIN = { top: 12, right: 14, bottom: 40, left: 48 };

export interface Axis {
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
  readonly x: Axis & { readonly title: string };
  readonly y: Axis;
  readonly height?: number;
  /** Words for the place under the pointer. */
  readonly describe?: (x: number) => string | undefined;
  readonly onPick?: (x: number) => void;
}

/** Axes at the size at which they are seen, so that their text never shrinks. */
export function Frame(
  props: FrameProps & { children: (x: Scale, y: Scale) => ComponentChildren },
): JSX.Element {
  const { label, x, y, height = 220, describe, onPick, children } = props;
  const [box, width] = useWidth();
  const [pointed, setPointed] = useState<number | null>(null);
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, height - MARGIN.bottom];
  const across = scale(x.from, x.to, left, right);
  const up = scale(y.from, y.to, bottom, MARGIN.top);
  const point = (event: PointerEvent): void => {
    const offset = event.clientX - (box.current?.getBoundingClientRect().left ?? 0);
    const value = scale(left, right, x.from, x.to)(Math.max(left, Math.min(right, offset)));
    setPointed(value);
    if (event.buttons === 1) {
      onPick?.(value);
    }
  };
  const readout = pointed === null ? undefined : describe?.(pointed);
  return (
    <div class="chart" ref={box}>
      <svg
        role="img"
        aria-label={label}
        height={height}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => setPointed(null)}
      >
        {ticks(y, height / 50).map((value) => (
          <g key={value} transform={`translate(0 ${up(value)})`}>
            <line class="rule" x1={left} x2={right} />
            <text x={left - 8} dy="0.32em" text-anchor="end">
              {y.show(value)}
            </text>
          </g>
        ))}
        {ticks(x, width / 70).map((value) => (
          <text key={value} x={across(value)} y={bottom + 17} text-anchor="middle">
            {x.show(value)}
          </text>
        ))}
        <text
          class={readout && "readout"}
          x={(left + right) / 2}
          y={height - 4}
          text-anchor="middle"
        >
          {readout ?? x.title}
        </text>
        {children(across, up)}
        {pointed !== null && readout && (
          <line class="pointer" x1={across(pointed)} x2={across(pointed)} y1={0} y2={bottom} />
        )}
      </svg>
    </div>
  );
}

export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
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
  return (value) => start + ((value - from) / (to - from || 1)) * (end - start);
}

/** About `count` round values. */
function ticks({ from, to, whole }: Axis, count: number): number[] {
  const rough = Math.max((to - from) / count, whole ? 1 : 0) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 1.3 >= rough) ?? 10);
  const first = Math.ceil(from / step - 1e-9);
  const length = Math.floor(to / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}
