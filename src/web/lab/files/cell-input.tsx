import type { JSX } from "preact";
import { useState } from "preact/hooks";

const ROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

/** A field of one line drops a line break, so it shows this in its place. */
const LINE_BREAK = "↵";

interface Props {
  /** "2,0": its row and column, by which it is found to be given the focus. */
  readonly place: string;
  readonly label: string;
  readonly text: string;
  readonly problem: string | undefined;
  readonly onEdit: (text: string) => void;
  readonly onPaste: (event: ClipboardEvent) => void;
  readonly onFocus: (hasFocus: boolean) => void;
  /** Up or down by a row. */
  readonly onStep: (rows: number) => void;
}

/** As in a spreadsheet, what is typed on arriving in a cell replaces what it held. */
export function CellInput(props: Props): JSX.Element {
  const { place, label, problem, onEdit, onPaste, onFocus, onStep } = props;
  // A file keeps no spaces at a cell's ends, but one that is being typed must.
  const [typed, setTyped] = useState("");
  const held = props.text.trim().replace(/\r\n?|\n/g, LINE_BREAK);
  const text = meaningOf(typed) === meaningOf(held) ? typed : held;
  return (
    <input
      data-cell={place}
      aria-label={label}
      aria-invalid={problem !== undefined}
      title={problem}
      size={Math.min(24, Math.max(2, text.length + 1))}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={text}
      onFocus={({ currentTarget }) => {
        currentTarget.select();
        onFocus(true);
      }}
      // WebKit would put the caret where the click was, and so undo the selection.
      onMouseDown={(event) => {
        if (document.activeElement !== event.currentTarget) {
          event.preventDefault();
          event.currentTarget.focus();
        }
      }}
      onBlur={() => onFocus(false)}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onEdit(meaningOf(value));
      }}
      onPaste={onPaste}
      onKeyDown={(event) => {
        if (Object.hasOwn(ROW_STEPS, event.key) && !event.isComposing) {
          event.preventDefault();
          onStep(ROW_STEPS[event.key]);
        }
      }}
    />
  );
}

function meaningOf(shown: string): string {
  return shown.replaceAll(LINE_BREAK, "\n").trim();
}
