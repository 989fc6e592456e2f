import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Either what 0 and 1 mean, or the kinds that each value is an index into. */
type Legend =
  | { readonly ends: readonly [low: string, high: string] }
  | { readonly kinds: readonly { readonly name: string; readonly colour: string }[] };

type Props = Legend & {
  readonly label: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** What the rows and the columns are. */
  readonly titles: readonly [rows: string, columns: string];
  /** Null for a square that is empty. */
  readonly valueAt: (row: number, column: number) => number | null;
  readonly textAt: (row: number, column: number) => string;
  readonly describe: (row: number, column: number) => string;
  readonly onOpen?: (row: number, column: number) => void;
};

type Square = readonly [row: number, column: number];
type SquaresProps = Props & { readonly cursor: Square; readonly point: (square: Square) => void };

/** Past this many a side, squares are too small for labels and are painted instead. */
const MOST_LABELLED = 24;
/** A few kinds are told apart by colour, so their map is painted sooner, to be seen whole. */
const FEW_KINDS = { count: 8, mostLabelled: 10 };
const MOST_TICKS = 12;
const STEPS: Readonly<Record<string, Square>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
// Orange to blue through near white, which every common kind of colour blindness keeps apart.
const [LOW, EVEN, HIGH] = [
  [238, 125, 42],
  [244, 240, 232],
  [84, 141, 240],
];

function colourOf(legend: Legend, value: number): string {
  return "ends" in legend ? shadeOf(value) : legend.kinds[value].colour;
}

/** The scale's colour for a value from 0 to 1. */
export function shadeOf(value: number): string {
  const [end, reach] = value < 0.5 ? [LOW, 1 - 2 * value] : [HIGH, 2 * value - 1];
  return `rgb(${EVEN.map((even, at) => Math.round(even + (end[at] - even) * reach))})`;
}

export function HeatMap(props: Props): JSX.Element {
  const { rows, columns, titles, describe, valueAt, onOpen } = props;
  const [pointed, point] = useState<Square | null>(null);
  const cursor: Square =
    pointed && pointed[0] < rows.length && pointed[1] < columns.length
      ? pointed
      : [0, columns.length - 1];
  const hasFewKinds = "kinds" in props && props.kinds.length <= FEW_KINDS.count;
  const mostLabelled = hasFewKinds ? FEW_KINDS.mostLabelled : MOST_LABELLED;
  const Squares =
    Math.max(rows.length, columns.length) > mostLabelled ? PaintedSquares : LabelledSquares;
  return (
    <div class="heat-map">
      <p class="aside">
        Down: {titles[0]}. Across: {titles[1]}.
      </p>
      <Squares {...props} cursor={cursor} point={point} />
      <p class="readout" aria-live={Squares === PaintedSquares ? "polite" : "off"}>
        {valueAt(...cursor) !== null && describe(...cursor)}{" "}
        {valueAt(...cursor) !== null && onOpen && (
          <button type="button" class="link" onClick={() => onOpen(...cursor)}>
            Watch it
          </button>
        )}
      </p>
      <Key {...props} />
    </div>
  );
}

function Key(legend: Legend): JSX.Element {
  return "ends" in legend ? (
    <p class="scale aside">
      {legend.ends[0]}
      <i style={{ background: `linear-gradient(90deg, ${[0, 0.5, 1].map(shadeOf)})` }} />
      {legend.ends[1]}
    </p>
  ) : (
    <ul class="legend swatches">
      {legend.kinds.map(({ name, colour }) => (
        <li key={name} style={{ "--fill": colour }}>
          {name}
        </li>
      ))}
    </ul>
  );
}

/** Where an arrow key takes the cursor, if it is one. */
function steer(event: KeyboardEvent, { cursor, rows, columns }: SquaresProps): Square | null {
  if (!Object.hasOwn(STEPS, event.key)) {
    return null;
  }
  event.preventDefault();
  const within = (axis: 0 | 1, { length }: readonly string[]): number =>
    Math.max(0, Math.min(length - 1, cursor[axis] + STEPS[event.key][axis]));
  return [within(0, rows), within(1, columns)];
}

/** A finger cannot hover, so a tap only reads the square out. */
function choose(event: MouseEvent, square: Square, { point, valueAt, onOpen }: SquaresProps): void {
  point(square);
  if (valueAt(...square) !== null && (event.detail === 0 || !matchMedia("(hover: none)").matches)) {
    onOpen?.(...square);
  }
}

function LabelledSquares(props: SquaresProps): JSX.Element {
  const { label, rows, columns, cursor, point, valueAt, textAt, describe } = props;
  const table = useRef<HTMLTableElement>(null);
  const move = (event: KeyboardEvent): void => {
    const to = steer(event, props);
    if (to) {
      table.current?.querySelectorAll("button")[to[0] * columns.length + to[1]].focus();
    }
  };
  const square = (row: number, column: number): JSX.Element => {
    const value = valueAt(row, column);
    return (
      <td key={column}>
        <button
          type="button"
          aria-label={value === null ? "Empty" : describe(row, column)}
          tabIndex={row === cursor[0] && column === cursor[1] ? 0 : -1}
          style={value === null ? undefined : { background: colourOf(props, value) }}
          onFocus={() => point([row, column])}
          onPointerEnter={() => point([row, column])}
          onKeyDown={move}
          onClick={(event) => choose(event, [row, column], props)}
        >
          {value !== null && textAt(row, column)}
        </button>
      </td>
    );
  };
  return (
    <div class="scroller">
      <table
        ref={table}
        aria-label={label}
        class={columns.some(({ length }) => length > 4) ? "slanted" : undefined}
      >
        <thead>
          <tr>
            <td />
            {columns.map((name, column) => (
              <th key={column} scope="col">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((name, row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {columns.map((_, column) => square(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PaintedSquares(props: SquaresProps): JSX.Element {
  const { label, rows, columns, cursor, point, valueAt } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    brush.clearRect(0, 0, columns.length, rows.length);
    for (let square = 0; square < rows.length * columns.length; square++) {
      const [row, column] = [Math.floor(square / columns.length), square % columns.length];
      const value = valueAt(row, column);
      brush.fillStyle = value === null ? "transparent" : colourOf(props, value);
      brush.fillRect(column, row, 1, 1);
    }
  }, [valueAt]);
  const squareUnder = ({ clientX, clientY }: MouseEvent): Square => {
    const { left, top, width, height } = (canvas.current as Element).getBoundingClientRect();
    const index = (share: number, { length }: readonly string[]): number =>
      Math.max(0, Math.min(length - 1, Math.floor(share * length)));
    return [index((clientY - top) / height, rows), index((clientX - left) / width, columns)];
  };
  // A click that came from the keyboard has no coordinates.
  const open = (event: MouseEvent): void =>
    choose(event, event.detail === 0 ? cursor : squareUnder(event), props);
  const [down, across] = [100 / rows.length, 100 / columns.length];
  return (
    <div class="painted-map">
      <Ticks names={rows} along="top" />
      <Ticks names={columns} along="left" />
      <button
        type="button"
        class="painted"
        aria-label={`${label}. The arrow keys move between squares.`}
        onPointerMove={(event) => event.pointerType === "mouse" && point(squareUnder(event))}
        onKeyDown={(event) => point(steer(event, props) ?? cursor)}
        onClick={open}
      >
        <canvas ref={canvas} width={columns.length} height={rows.length} />
        <i
          style={{
            top: `${cursor[0] * down}%`,
            left: `${cursor[1] * across}%`,
            height: `${down}%`,
            width: `${across}%`,
          }}
        />
      </button>
    </div>
  );
}

/** As many of the names as there is room for, each beside the middle of its row or column. */
function Ticks({ names, along }: { names: readonly string[]; along: "top" | "left" }): JSX.Element {
  const every = Math.ceil(names.length / MOST_TICKS);
  return (
    <div class={`ticks from-${along}`}>
      {names.map(
        (name, at) =>
          at % every === 0 && (
            <span key={at} style={{ [along]: `${(100 * (at + 0.5)) / names.length}%` }}>
              {name}
            </span>
          ),
      )}
    </div>
  );
}
