import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface SwitchProps {
  readonly label: string;
  readonly about: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, about, on, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      <strong>{label}</strong>
      <span class="aside">{about}</span>
    </label>
  );
}

interface ChoiceProps<Option extends string> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly onChange: (option: Option) => void;
}

/** One of a few, side by side. */
export function Choice<Option extends string>(props: ChoiceProps<Option>): JSX.Element {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={props.label}>
      {props.options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === props.value}
            onChange={() => props.onChange(option)}
          />
          {option}
        </label>
      ))}
    </div>
  );
}

/** A list from which picking does something, after which it shows its label again. */
export function Menu({
  label,
  options,
  onChange,
}: Omit<ChoiceProps<string>, "value">): JSX.Element {
  return (
    <select
      class="button"
      aria-label={label}
      value=""
      onChange={({ currentTarget }) => {
        onChange(currentTarget.value);
        currentTarget.value = "";
      }}
    >
      <option value="" hidden>
        {label}
      </option>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}
