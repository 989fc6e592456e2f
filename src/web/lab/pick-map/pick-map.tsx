import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PolicyTable } from "../../../analysis/advise/choice/policy.js";
import type { Value } from "../../../core/events.js";
import { counted } from "../../../core/text.js";
import { percent } from "../../../report/parts/figures.js";
import { unitsOf } from "../../../report/parts/units.js";
import { showValue } from "../../../report/parts/values.js";
import { HeatMap } from "../../charts/heat-map.js";
import { decidingValues } from "./pick-axes.js";
import { PickGrid, valuesIn } from "./pick-grid.js";
import { marksOf, NO_DIFFERENCE } from "./pick-marks.js";

/** A stat with more values than this is neither an axis nor a list to pick from. */
const MOST_VALUES = 500;
/** With more picks than this, colour alone tells them apart poorly, so one can be shown alone. */
const FEW_PICKS = 7;
const EVERY_PICK = "every pick";
const SURE = 1 - 1e-6;

const show = (value: Value | null): string => (value === null ? "none" : showValue(value));

/** The best pick over two values that the user chooses. The others may each be fixed. */
export function PickMap({
  policy,
  aim,
}: {
  policy: PolicyTable;
  aim: string | null;
}): JSX.Element | null {
  const all = useMemo(
    () => policy.values.map((column) => ({ ...column, values: valuesIn(column) })),
    [policy],
  );
  const usable = all.filter(({ values }) => values.length <= MOST_VALUES);
  const deciding = useMemo(
    () =>
      decidingValues(
        policy,
        usable.toSorted((a, b) => b.values.length - a.values.length),
      ),
    [policy],
  );
  const [axes, setAxes] = useState<readonly string[]>([]);
  const [fixed, setFixed] = useState<Readonly<Record<string, string>>>({});
  const [only, setOnly] = useState(EVERY_PICK);
  const across = usable.find(({ name }) => name === axes[0]) ?? deciding[0];
  const rest = [...deciding, ...usable].filter((column) => column !== across);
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
  const picked = grid.picks.filter((option) => option < names.length);
  // A few options keep their colours from map to map. Of many, only those on the map take one.
  const marked = names.length > FEW_PICKS ? picked : [...names.keys()];
  const marks = marksOf(marked.map((option) => names[option]));
  const kinds = grid.picks.map((option) => marks[marked.indexOf(option)] ?? NO_DIFFERENCE);
  const alone = picked.find((option) => names[option] === only);
  const kindAt = (row: number, column: number): number | null => {
    const option = grid.pickAt(row, column);
    return option === null || option !== (alone ?? option) ? null : grid.picks.indexOf(option);
  };
  const describe = (row: number, column: number): string => {
    const square = grid.squareAt(row, column);
    const where = `${across.name} ${show(grid.columns[column])}${down ? `, ${down.name} ${show(grid.rows[row])}` : ""}`;
    const offered = [...names.keys()].filter((option) => square?.offered[option]);
    if (!square) {
      return "";
    }
    const picks = offered
      .filter((option) => square.shares[option] > 1 - SURE)
      .map(
        (it) =>
          names[it] +
          (square.shares[it] < SURE ? ` (${percent(square.shares[it])} of the time)` : ""),
      );
    const worths = offered.map((option) => {
      const [name, worth] = [names[option], unitsOf(aim).cell(square.worths[option]).text];
      return /\d$/.test(name) ? `${worth} for ${name}` : `${name} ${worth}`;
    });
    const over =
      square.positions > 1 ? `, on average over ${counted(square.positions, "position")}` : "";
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
        {(picked.length > FEW_PICKS || alone !== undefined) && (
          <MapSelect
            label="Show"
            options={[EVERY_PICK, ...picked.map((option) => names[option])]}
            value={alone === undefined ? EVERY_PICK : only}
            onChange={setOnly}
          />
        )}
      </div>
      <HeatMap
        label="The best pick"
        rows={grid.rows.map(show)}
        columns={grid.columns.map(show)}
        titles={[down?.name ?? "nothing", across.name]}
        kinds={kinds}
        valueAt={kindAt}
        textAt={(row, column) => kinds[kindAt(row, column) ?? 0].text}
        describe={describe}
      />
      <p class="aside">
        A square that holds several positions shows the pick that best play makes most often in
        them.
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
