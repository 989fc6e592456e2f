// The history of a text is one line of changes that only grows. An edit made after some undos first
// adds the way back from the line's end as a change of its own, so what was undone stays in reach:
// after A, B, undo and C the line is A, B, A, C.

/** So many characters stay, and then one text gives way to another. */
export type Splice = readonly [kept: number, removed: string, inserted: string];

export interface TextChange {
  readonly label: string;
  /** From the start of the text to its end. */
  readonly splices: readonly Splice[];
}

export interface EditHistory {
  /** The text after the first `done` changes. */
  readonly text: string;
  readonly changes: readonly TextChange[];
  readonly done: number;
}

/** In JSON, a line of a text ends in an escape, and a row of a workbook in a bracket. */
const AFTER_A_LINE = /(?<=\\n|\],)/;

export function startHistory(text: string): EditHistory {
  return { text, changes: [], done: 0 };
}

export function undone(history: EditHistory): EditHistory {
  const { text, changes, done } = history;
  if (done === 0) {
    return history;
  }
  const back = changes[done - 1].splices.map(([kept, old, fresh]): Splice => [kept, fresh, old]);
  return { text: spliced(text, back), changes, done: done - 1 };
}

export function redone(history: EditHistory): EditHistory {
  const { text, changes, done } = history;
  if (done === changes.length) {
    return history;
  }
  return { text: spliced(text, changes[done].splices), changes, done: done + 1 };
}

export function recorded(history: EditHistory, text: string, label: string): EditHistory {
  let end = history;
  while (end.done < end.changes.length) {
    end = redone(end);
  }
  return extended(extended(end, history.text, "Going back"), text, label);
}

/** Makes the newest change end in this text instead, as each key of a run of typing does. */
export function amended(history: EditHistory, text: string, label: string): EditHistory {
  return extended({ ...undone(history), changes: history.changes.slice(0, -1) }, text, label);
}

function extended(end: EditHistory, text: string, label: string): EditHistory {
  if (text === end.text) {
    return end;
  }
  return {
    text,
    changes: [...end.changes, { label, splices: splicesBetween(end.text, text) }],
    done: end.done + 1,
  };
}

/**
 * Compares two texts of JSON line by line, so that an edit of many rows costs about its own size.
 * Lines are paired in order, unless just one of the two is still to come in the other text.
 */
function splicesBetween(from: string, to: string): Splice[] {
  const { offset, removed, inserted } = difference(from, to);
  const [old, fresh] = [removed, inserted].map((text) => text.split(AFTER_A_LINE));
  const [lastInOld, lastInFresh] = [old, fresh].map(
    (all) => new Map(all.map((it, at) => [it, at])),
  );
  const splices: Splice[] = [];
  let kept = offset;
  for (let i = 0, j = 0; i < old.length || j < fresh.length; ) {
    const oldStays = (lastInFresh.get(old[i]) ?? -1) >= j;
    const freshWasThere = (lastInOld.get(fresh[j]) ?? -1) >= i;
    const before = oldStays && !freshWasThere ? "" : (old[i++] ?? "");
    const after = freshWasThere && !oldStays ? "" : (fresh[j++] ?? "");
    const change = difference(before, after);
    if (before === after) {
      kept += before.length;
    } else {
      splices.push([kept + change.offset, change.removed, change.inserted]);
      kept = before.length - change.offset - change.removed.length;
    }
  }
  return splices;
}

/** What lies between the start and the end that two texts share. */
export function difference(
  from: string,
  to: string,
): { offset: number; removed: string; inserted: string } {
  const shortest = Math.min(from.length, to.length);
  let offset = 0;
  while (offset < shortest && from[offset] === to[offset]) {
    offset++;
  }
  let tail = 0;
  while (tail < shortest - offset && from[from.length - 1 - tail] === to[to.length - 1 - tail]) {
    tail++;
  }
  return {
    offset,
    removed: from.slice(offset, from.length - tail),
    inserted: to.slice(offset, to.length - tail),
  };
}

function spliced(text: string, splices: readonly Splice[]): string {
  let result = "";
  let at = 0;
  for (const [kept, removed, inserted] of splices) {
    result += text.slice(at, at + kept) + inserted;
    at += kept + removed.length;
  }
  return result + text.slice(at);
}
