import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PolicyTable } from "../../../analysis/advise/policy.js";
import type { Value } from "../../../core/events.js";
import { counted } from "../../../core/text.js";
import { percent } from "../../../report/figures.js";
import { showValue } from "../../../report/sentences.js";
import { HeatMap } from "../../charts/heat-map.js";
import { PickGrid, valuesIn } from "./pick-grid.js";

/** A value that takes more than this many is neither an axis nor a list to pick from. */
const MOST_VALUES = 500;
const SURE = 1 - 1e-6;

const show = (value: Value | null): string => (value === null ? "none" : showValue(value));

/** The best pick over two values that the user chooses. The others may each be fixed. */
export function PickMap({ policy }: { policy: PolicyTable }): JSX.Element | null {
  const all = useMemo(
    () => policy.values.map((column) => ({ ...column, values: valuesIn(column) })),
    [policy],
  );
  const usable = all.filter(({ values }) => values.length <= MOST_VALUES);
  const [axes, setAxes] = useState<readonly string[]>([]);
  const [fixed, setFixed] = useState<Readonly<Record<string, string>>>({});
  const richest = usable.toSorted((a, b) => b.values.length - a.values.length);
  const across = usable.find(({ name }) => name === axes[0]) ?? richest[0];
  const rest = richest.filter((column) => column !== across);
  const down = rest.find(({ name }) => name === axes[1]) ?? rest[0] ?? null;
  const others = usable.filter((column) => column !== across && column !== down);
  const grid = useMemo(() => {
    const held = others.flatMap((column) =>
      column.values
        .filter((it) => show(it) === fixed[column.name])
        .map((it) => [column, it] as const),
    );
    return across && new PickGrid(policy, down, across, held);
  }, [across, down, fixed]);
  if (!grid) {
    return null;
  }
  const names = policy.options.map(({ name }) => name);
  const kinds = [...names, "any: all are worth the same"];
  const describe = (row: number, column: number): string => {
    const cell = grid.cellAt(row, column);
    const where = `${across.name} ${show(grid.columns[column])}${down ? `, ${down.name} ${show(grid.rows[row])}` : ""}`;
    const offered = [...names.keys()].filter((option) => cell?.offered[option]);
    if (!cell) {
      return "";
    }
    const picks = offered
      .filter((option) => cell.shares[option] > 1 - SURE)
      .map(
        (it) =>
          names[it] + (cell.shares[it] < SURE ? ` ${percent(cell.shares[it])} of the time` : ""),
      );
    const worths = offered.map((option) => `${names[option]} ${percent(cell.worths[option])}`);
    const over =
      cell.positions > 1 ? `, on average over ${counted(cell.positions, "position")}` : "";
    return `${where}: ${picks.join(", ")}. Worth${over}: ${worths.join(", ")}.`;
  };
  const axisNames = usable.map(({ name }) => name);
  return (
    <>
      <h3>The best pick</h3>
      <div class="map-pickers">
        {usable.length > 1 && (
          <>
            <MapSelect
              label="Across"
              options={axisNames}
              value={across.name}
              onChange={(name) =>
                setAxes([name, name === down?.name ? across.name : (down?.name ?? "")])
              }
            />
            <MapSelect
              label="Down"
              options={axisNames}
              value={down?.name ?? ""}
              onChange={(name) =>
                setAxes([name === across.name ? (down?.name ?? "") : across.name, name])
              }
            />
          </>
        )}
        {others.map(({ name, values }) => (
          <MapSelect
            key={name}
            label={name}
            options={["any", ...values.map(show)]}
            value={fixed[name] ?? "any"}
            onChange={(value) => setFixed({ ...fixed, [name]: value })}
          />
        ))}
      </div>
      <HeatMap
        label="The best pick"
        rows={grid.rows.map(show)}
        columns={grid.columns.map(show)}
        titles={[down?.name ?? "nothing", across.name]}
        kinds={kinds}
        valueAt={(row, column) => grid.pickAt(row, column)}
        textAt={(row, column) => kinds[grid.pickAt(row, column) ?? 0].slice(0, 3)}
        describe={describe}
      />
      <p class="aside">
        A cell that holds several positions shows the pick that best play makes most often in them.
        {usable.length < all.length && ` A value that takes more than ${MOST_VALUES} is left out.`}
      </p>
    </>
  );
}

function MapSelect(props: {
  label: string;
  options: readonly string[];
  value: string;
  onChange: (value: string) => void;
}): JSX.Element {
  return (
    <label>
      <span class="aside">{props.label}</span>
      <select
        class="button"
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
      >
        {props.options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}
