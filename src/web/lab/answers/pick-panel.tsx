import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { OptionWorth, Question } from "../../../analysis/fight/question.js";
import { notesOn, showValues, tellSubject } from "../../../report/by-hand.js";
import { percent } from "../../../report/figures.js";
import { Sided } from "./shared.js";

interface Props {
  readonly question: Question;
  /** How many picks came before. */
  readonly number: number;
  readonly worths?: readonly OptionWorth[];
  /** Missing while the question is out of date. */
  readonly onPick?: (key: string) => void;
}

const SECRET_HINTS = {
  1: "The other player should look away. You can type the option's key, so that no pointer shows it.",
  2: "The other pick is in, and stays hidden until yours is.",
};

/** A question, and a button for each option. Within it, an option's key picks it. */
export function PickPanel({ question, number, worths, onPick }: Props): JSX.Element {
  const { fighter, side, locals, options, secretOrder } = question;
  const id = useId();
  const panel = useRef<HTMLFieldSetElement>(null);
  const pick = (key: string): void => {
    // The focus would otherwise stay on the option, and show the other player what it was.
    if (secretOrder === 1) {
      panel.current?.focus({ preventScroll: true });
    }
    onPick?.(key);
  };
  const hasKeys = options.every(({ key }) => key.length === 1);
  const onKeyDown = (event: KeyboardEvent): void => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (hasKeys && isPlain && options.some(({ key }) => key === event.key)) {
      pick(event.key);
    }
  };
  useLayoutEffect(() => {
    if (panel.current?.contains(document.activeElement)) {
      panel.current.scrollIntoView({ block: "nearest" });
    }
  }, [number]);
  return (
    <fieldset
      ref={panel}
      class={`pick side-${side}`}
      aria-labelledby={id}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <p id={id} class="verdict long" role="status">
        <Sided side={side}>{fighter}:</Sided> {tellSubject(question)}
      </p>
      <p class="aside">
        {[showValues(locals), secretOrder && SECRET_HINTS[secretOrder]].filter(Boolean).join(" · ")}
      </p>
      <div class="options">
        {options.map((option, index) => (
          <button
            key={option.key}
            type="button"
            class="entry"
            aria-keyshortcuts={hasKeys && option.key !== option.name ? option.key : undefined}
            // The second half of a double click must not make the other player's pick.
            onClick={({ detail }) => (secretOrder !== 2 || detail < 2) && pick(option.key)}
          >
            <strong>{option.name}</strong> {worths && <b>{percent(worths[index].worth)}</b>}
            <span class="aside">
              {[showValues(option.details), notesOn(option, worths?.[index])]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
