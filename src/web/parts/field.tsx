import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly problem?: string;
  readonly placeholder?: string;
  /** The id of a list of suggestions. */
  readonly list?: string;
  /** Adds a slider. What is typed may go beyond it. */
  readonly slider?: { readonly min: number; readonly max: number; readonly step?: number };
}

/** Text as it is typed, with what is wrong with it underneath. */
export function Field({ label, onInput, problem, slider, ...input }: FieldProps): JSX.Element {
  const id = useId();
  const report = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onInput(currentTarget.value);
  return (
    <div class={slider ? "field sliding" : "field"}>
      <label for={id}>{label}</label>
      {slider && (
        // The box beside it does the same, so the keyboard need not stop at both.
        <input
          type="range"
          aria-hidden="true"
          tabIndex={-1}
          {...slider}
          value={input.value}
          style={{
            "--filled": (Number(input.value) - slider.min) / (slider.max - slider.min) || 0,
          }}
          onInput={report}
        />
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
        onInput={report}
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
