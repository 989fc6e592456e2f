import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { storedPick } from "../../../analysis/fight/picks.js";
import type { OptionWorth, Question } from "../../../analysis/fight/question.js";
import { notesOn, showWorth, tellSubject, type WorthKind } from "../../../report/fight/by-hand.js";
import { showValues, withoutBlanks } from "../../../report/parts/values.js";

interface Props {
  readonly question: Question;
  /** How many picks came before. */
  readonly number: number;
  readonly worths?: readonly OptionWorth[];
  readonly kind: WorthKind;
  /** Takes the pick as it is stored. It is missing until the fight has caught up with the last pick. */
  readonly onPick?: (pick: string) => void;
}

const SECRET_HINTS = {
  1: "The other player should look away. You can type the option's key, so that no pointer shows it.",
  2: "The other pick is in, and stays hidden until yours is.",
};

/** A question, and a button for each option. Within it, an option's key picks it. */
export function PickPanel({ question, number, worths, kind, onPick }: Props): JSX.Element {
  const { fighter, side, locals, options, secretOrder } = question;
  const id = useId();
  const panel = useRef<HTMLFieldSetElement>(null);
  const pick = (option: number): void => {
    // The focus would otherwise stay on the option, and show the other player what it was.
    if (secretOrder === 1) {
      panel.current?.focus({ preventScroll: true });
    }
    onPick?.(storedPick(question, option));
  };
  const hasKeys = options.every(({ key }) => key.length === 1);
  const onKeyDown = (event: KeyboardEvent): void => {
    const option = options.findIndex(({ key }) => key === event.key);
    if (event.repeat && (event.key === "Enter" || option >= 0)) {
      // A key that is held down makes one pick.
      event.preventDefault();
    } else if (hasKeys && option >= 0 && !(event.ctrlKey || event.metaKey || event.altKey)) {
      pick(option);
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
        <strong class={`sided side-${side}`}>{fighter}:</strong> {tellSubject(question)}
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
            aria-disabled={!onPick}
            data-once
            onClick={() => pick(index)}
          >
            <strong>{option.name}</strong> {worths && <b>{showWorth(worths[index], kind)}</b>}
            <span class="aside">
              {[showValues(withoutBlanks(option.details)), notesOn(option, kind, worths?.[index])]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
