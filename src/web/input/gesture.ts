// A gesture is what a person thinks of as one edit: a drag, or a run of typing in one place. A run
// ends before anything that it typed is deleted, so that an undo can bring that back.

import { watchPointers } from "./pointer.js";

const QUIET_KEYS = ["Shift", "Dead", "Process", "Unidentified", "AltGraph", "CapsLock"];

let gesture = 0;
let hasTyped = false;

export function currentGesture(): number {
  return gesture;
}

export function watchGestures(): void {
  watchPointers();
  const next = (): void => {
    gesture++;
    hasTyped = false;
  };
  const note = (isDeleting: boolean): void => {
    if (isDeleting && hasTyped) {
      next();
    }
    hasTyped = !isDeleting;
  };
  for (const type of ["pointerdown", "click", "focusin", "paste", "cut", "drop"]) {
    addEventListener(type, next, true);
  }
  // The editor of rules deletes at the key, with no `beforeinput`.
  const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === "Backspace" || key === "Delete") {
      note(true);
    } else if (ctrlKey || metaKey || (key?.length > 1 && !QUIET_KEYS.includes(key))) {
      next();
    }
  };
  const onInput = ({ target, inputType }: InputEvent): void => {
    const isReplacing =
      target instanceof HTMLInputElement
        ? target.selectionStart !== target.selectionEnd
        : getSelection()?.isCollapsed === false;
    if (isReplacing || inputType === "insertFromPaste") {
      next();
    }
    note(inputType.startsWith("delete"));
  };
  addEventListener("keydown", onKey, true);
  addEventListener("beforeinput", onInput, true);
}
