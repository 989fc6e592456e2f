import { useLayoutEffect, useRef } from "preact/hooks";
import { contentIn } from "../../../rules/folder/folder.js";
import type { LabProps } from "../../saved/lab-props.js";

/** After an undo or a redo in this browser tab, opens a file that it changed, so that it is seen. */
export function useRevealUndone(
  { game, content: folder, place, move }: LabProps,
  tabs: readonly { readonly id: string; readonly file: string }[],
): void {
  const shown = useRef(game);
  useLayoutEffect(() => {
    const { history, content } = shown.current;
    shown.current = game;
    // An edit makes a new list of changes, and so does reading another browser tab's edits.
    if (history.changes !== game.history.changes) {
      return;
    }
    const changed = tabs.filter(
      ({ file }) =>
        JSON.stringify(contentIn(content, file)) !== JSON.stringify(contentIn(folder, file)),
    );
    if (changed.length > 0 && !changed.some(({ id }) => id === place.file)) {
      move({ file: changed[0].id });
    }
  }, [game.history]);
}
