// The history of a text is one line of changes that only grows. An edit made after some undos first
// adds the way back from the line's end as a change of its own, so what was undone stays in reach:
// after A, B, undo and C the line is A, B, A, C.

/** `removed` stood at `offset`, and `inserted` took its place. */
export interface TextChange {
  readonly label: string;
  readonly offset: number;
  readonly removed: string;
  readonly inserted: string;
}

export interface EditHistory {
  /** The text after the first `done` changes. */
  readonly text: string;
  readonly changes: readonly TextChange[];
  readonly done: number;
}

export function startHistory(text: string): EditHistory {
  return { text, changes: [], done: 0 };
}

export function undone(history: EditHistory): EditHistory {
  const { text, changes, done } = history;
  if (done === 0) {
    return history;
  }
  const { offset, removed, inserted } = changes[done - 1];
  return { text: spliced(text, offset, inserted, removed), changes, done: done - 1 };
}

export function redone(history: EditHistory): EditHistory {
  const { text, changes, done } = history;
  if (done === changes.length) {
    return history;
  }
  const { offset, removed, inserted } = changes[done];
  return { text: spliced(text, offset, removed, inserted), changes, done: done + 1 };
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
    changes: [...end.changes, { label, ...difference(end.text, text) }],
    done: end.done + 1,
  };
}

/** What lies between the start and the end that two texts share. */
export function difference(from: string, to: string): Omit<TextChange, "label"> {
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

function spliced(text: string, offset: number, old: string, fresh: string): string {
  return text.slice(0, offset) + fresh + text.slice(offset + old.length);
}
