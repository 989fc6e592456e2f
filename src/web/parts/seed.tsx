import { Dices } from "lucide";
import type { JSX } from "preact";
import { newSeed } from "../../core/random.js";
import { Button } from "./button.js";
import { Field } from "./field.js";

export function Seed(props: {
  seed: string;
  placeholder?: string;
  /** The words on the button that takes a new seed. */
  action?: string;
  onChange: (seed: string) => void;
}): JSX.Element {
  return (
    <div class="cluster fill seed">
      <Field
        label="Seed"
        value={props.seed}
        placeholder={props.placeholder}
        onInput={props.onChange}
      />
      <Button icon={Dices} onClick={() => props.onChange(newSeed())}>
        {props.action ?? "Roll again"}
      </Button>
    </div>
  );
}
