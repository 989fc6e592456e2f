import type { JSX } from "preact";
import { usuallyPlotted } from "../../../report/odds/variation.js";
import type { ReportRules } from "../../../report/parts/rules.js";
import type { LabProps } from "../../saved/lab-props.js";

interface Props extends Pick<LabProps, "place" | "move"> {
  readonly label: string;
  readonly rules: ReportRules | undefined;
}

/** Chooses between who wins and one of the measures, where the rules have any. */
export function MeasurePicker({ label, rules, place, move }: Props): JSX.Element | null {
  if (!rules?.measures.length) {
    return null;
  }
  return (
    <label class="cluster picker">
      {label}
      <select
        class="button"
        value={rules.measures[usuallyPlotted(rules, place.plot) ?? -1]?.name ?? ""}
        onChange={({ currentTarget }) => move({ plot: currentTarget.value })}
      >
        <option value="">Who wins</option>
        {rules.measures.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
