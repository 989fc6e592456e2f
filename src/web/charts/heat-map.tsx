import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Either what 0 and 1 mean, or the names of the kinds that each value is an index into. The last is neutral. */
type Legend =
  { readonly ends: readonly [low: string, high: string] } | { readonly kinds: readonly string[] };

type Props = Legend & {
  readonly label: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** What the rows and the columns are. */
  readonly titles: readonly [rows: string, columns: string];
  /** Null for a cell that is empty. */
  readonly valueAt: (row: number, column: number) => number | null;
  readonly textAt: (row: number, column: number) => string;
  readonly describe: (row: number, column: number) => string;
  readonly onOpen?: (row: number, column: number) => void;
};

type MapCell = readonly [row: number, column: number];
type CellsProps = Props & { readonly cursor: MapCell; readonly point: (cell: MapCell) => void };

/** Past this many a side, cells are too small for labels and are painted instead. Kinds need no labels, and are best seen whole. */
const MOST_LABELLED = { figures: 24, kinds: 10 };
const MOST_TICKS = 12;
const STEPS: Readonly<Record<string, MapCell>> = {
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

// Okabe and Ito's colours, which do the same, with the darker ones lightened to bear dark text.
const KINDS = ["#56b4e9", "#e69f00", "#4fc4a4", "#f0e442", "#dc9fc2", "#f08a55", "#8f9ff5"];
const NEUTRAL = "#bbb";

/** More kinds than there are colours, as numbers often are, run along the scale. */
function colourOf(legend: Legend, value: number): string {
  if ("ends" in legend) {
    return shadeOf(value);
  }
  const count = legend.kinds.length - 1;
  if (value === count) {
    return NEUTRAL;
  }
  return count > KINDS.length ? shadeOf(value / (count - 1)) : KINDS[value];
}

function shadeOf(value: number): string {
  const [end, reach] = value < 0.5 ? [LOW, 1 - 2 * value] : [HIGH, 2 * value - 1];
  return `rgb(${EVEN.map((even, at) => Math.round(even + (end[at] - even) * reach))})`;
}

export function HeatMap(props: Props): JSX.Element {
  const { rows, columns, titles, describe, valueAt, onOpen } = props;
  const [pointed, point] = useState<MapCell | null>(null);
  const cursor: MapCell =
    pointed && pointed[0] < rows.length && pointed[1] < columns.length
      ? pointed
      : [0, columns.length - 1];
  const Cells =
    Math.max(rows.length, columns.length) > MOST_LABELLED["kinds" in props ? "kinds" : "figures"]
      ? PaintedCells
      : LabelledCells;
  return (
    <div class="heat-map">
      <p class="aside">
        Down: {titles[0]}. Across: {titles[1]}.
      </p>
      <Cells {...props} cursor={cursor} point={point} />
      <p class="readout" aria-live={Cells === PaintedCells ? "polite" : "off"}>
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
  const kinds = "kinds" in legend ? legend.kinds : [];
  const isScale = "ends" in legend || kinds.length - 1 > KINDS.length;
  const ends = "ends" in legend ? legend.ends : [kinds[0], kinds.at(-2)];
  const swatches = [...kinds.keys()].slice(isScale ? -1 : 0);
  return (
    <>
      {isScale && (
        <p class="scale aside">
          {ends[0]}
          <i style={{ background: `linear-gradient(90deg, ${[0, 0.5, 1].map(shadeOf)})` }} />
          {ends[1]}
        </p>
      )}
      {swatches.length > 0 && (
        <ul class="legend swatches">
          {swatches.map((kind) => (
            <li key={kind} style={{ "--fill": colourOf(legend, kind) }}>
              {kinds[kind]}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** Where an arrow key takes the cursor, if it is one. */
function steer(event: KeyboardEvent, { cursor, rows, columns }: CellsProps): MapCell | null {
  if (!Object.hasOwn(STEPS, event.key)) {
    return null;
  }
  event.preventDefault();
  const within = (axis: 0 | 1, { length }: readonly string[]): number =>
    Math.max(0, Math.min(length - 1, cursor[axis] + STEPS[event.key][axis]));
  return [within(0, rows), within(1, columns)];
}

/** A finger cannot hover, so a tap only reads the cell out. */
function choose(event: MouseEvent, cell: MapCell, { point, valueAt, onOpen }: CellsProps): void {
  point(cell);
  if (valueAt(...cell) !== null && (event.detail === 0 || !matchMedia("(hover: none)").matches)) {
    onOpen?.(...cell);
  }
}

function LabelledCells(props: CellsProps): JSX.Element {
  const { label, rows, columns, cursor, point, valueAt, textAt, describe } = props;
  const table = useRef<HTMLTableElement>(null);
  const move = (event: KeyboardEvent): void => {
    const to = steer(event, props);
    if (to) {
      table.current?.querySelectorAll("button")[to[0] * columns.length + to[1]].focus();
    }
  };
  const cell = (row: number, column: number): JSX.Element => {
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
              {columns.map((_, column) => cell(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PaintedCells(props: CellsProps): JSX.Element {
  const { label, rows, columns, cursor, point, valueAt } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    brush.clearRect(0, 0, columns.length, rows.length);
    for (let cell = 0; cell < rows.length * columns.length; cell++) {
      const [row, column] = [Math.floor(cell / columns.length), cell % columns.length];
      const value = valueAt(row, column);
      brush.fillStyle = value === null ? "transparent" : colourOf(props, value);
      brush.fillRect(column, row, 1, 1);
    }
  }, [valueAt]);
  const cellUnder = ({ clientX, clientY }: MouseEvent): MapCell => {
    const { left, top, width, height } = (canvas.current as Element).getBoundingClientRect();
    const index = (share: number, { length }: readonly string[]): number =>
      Math.max(0, Math.min(length - 1, Math.floor(share * length)));
    return [index((clientY - top) / height, rows), index((clientX - left) / width, columns)];
  };
  // A click that came from the keyboard has no coordinates.
  const open = (event: MouseEvent): void =>
    choose(event, event.detail === 0 ? cursor : cellUnder(event), props);
  const [down, across] = [100 / rows.length, 100 / columns.length];
  return (
    <div class="painted-map">
      <Ticks names={rows} along="top" />
      <Ticks names={columns} along="left" />
      <button
        type="button"
        class="painted"
        aria-label={`${label}. The arrow keys move between cells.`}
        onPointerMove={(event) => event.pointerType === "mouse" && point(cellUnder(event))}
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
