import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Slider, type SliderRange } from "./slider.js";

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly problem?: string;
  readonly placeholder?: string;
  /** The id of a list of suggestions. */
  readonly list?: string;
  /** Adds a slider. What is typed may go beyond it. */
  readonly slider?: SliderRange;
}

/** Text as it is typed, with what is wrong with it underneath. */
export function Field({ label, onInput, problem, slider, ...input }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={slider ? "field sliding" : "field"} style={{ "--letters": input.value.length }}>
      <label for={id}>{label}</label>
      {slider && (
        <Slider {...slider} value={Number(input.value)} onInput={(to) => onInput(String(to))} />
      )}
      <input
        id={id}
        type="text"
        inputMode={slider ? "decimal" : undefined}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        {...input}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={(event) => slider && nudge(event, input.value, slider.step ?? 1, onInput)}
      />
      {problem && (
        <p id={`${id}-problem`} class="problem">
          {problem}
        </p>
      )}
    </div>
  );
}

function nudge(event: KeyboardEvent, text: string, step: number, set: (to: string) => void): void {
  const direction = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
  const to = Number(text) + direction * step;
  if (direction !== 0 && Number.isFinite(to)) {
    event.preventDefault();
    set(String(Number(to.toFixed(6))));
  }
}
