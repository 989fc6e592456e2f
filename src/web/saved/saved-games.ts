import * as v from "valibot";
import { WhoWinsError } from "../../core/error.js";
import {
  CONTENTS,
  type Contents,
  FORMAT,
  Format,
  readStored,
  VIEW_NAMES,
  type View,
} from "./content.js";
import { digest } from "./digest.js";
import type { EditHistory, TextChange } from "./history.js";
import type { TextStore } from "./storage.js";

// Each game has a key of its own in the storage that all tabs share, and counts the writes that
// each tab has made to it. A stored game with fewer of this tab's writes than this tab has made
// went another way, in a race or while storage was full. Then both versions are kept.

const KEY = "game.";
const WHAT = "One of your saved games";

export interface SavedGame<Name extends View = View> {
  readonly id: string;
  readonly view: Name;
  readonly name: string;
  /** For one from a link or a page, a digest of what came, by which that is known again. */
  readonly origin: string;
  /** Where that was: "a link", "a page" or a path on disk. Empty if it was started here. */
  readonly source: string;
  readonly added: number;
  /** When its content last changed, if it has since it was added. */
  readonly changed?: number;
  readonly deleted: boolean;
  /** Of the content's JSON. */
  readonly history: EditHistory;
  readonly content: Contents[Name];
  readonly writes: Readonly<Record<string, number>>;
}

const Change = v.object({
  label: v.string(),
  splices: v.array(v.tuple([v.number(), v.string(), v.string()])),
});

const Format2Change = v.pipe(
  v.object({ label: v.string(), offset: v.number(), removed: v.string(), inserted: v.string() }),
  v.transform(
    ({ label, offset, removed, inserted }): TextChange => ({
      label,
      splices: [[offset, removed, inserted]],
    }),
  ),
);

const Stored = v.object({
  format: Format,
  view: v.picklist(VIEW_NAMES),
  name: v.string(),
  origin: v.string(),
  source: v.optional(v.string(), ""),
  added: v.number(),
  changed: v.optional(v.number()),
  deleted: v.boolean(),
  history: v.pipe(
    v.object({
      text: v.string(),
      changes: v.array(v.union([Change, Format2Change])),
      done: v.pipe(v.number(), v.integer(), v.minValue(0)),
    }),
    v.check(({ changes, done }) => done <= changes.length),
  ),
  writes: v.record(v.string(), v.number()),
});

export interface StorageListener {
  /** This tab's version of a game has been moved aside, to a new id. */
  readonly onFork: (from: SavedGame, to: SavedGame) => void;
  readonly onUnreadable: (error: WhoWinsError) => void;
}

export function contentOf<Name extends View>(view: Name, { text }: EditHistory): Contents[Name] {
  return readStored(CONTENTS[view], text, WHAT) as Contents[Name];
}

/** Whether it differs from what came, or for one that was started here, from how it started. */
export function isEdited({ origin, history }: SavedGame): boolean {
  return origin === "" ? history.done > 0 : digest(history.text) !== origin;
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** This tab's copy of the saved games, kept in step with the browser's storage. */
export class SavedGames {
  private readonly tab: string = newId();
  private readonly games: Map<string, SavedGame> = new Map();
  /** The stored text of each game, as this tab last read or wrote it. */
  private readonly seen: Map<string, string | null> = new Map();
  private readonly refused: Set<string> = new Set();
  private readonly store: TextStore;
  private readonly listener: StorageListener;

  constructor(store: TextStore, listener: StorageListener) {
    this.store = store;
    this.listener = listener;
  }

  /** Oldest first. */
  get all(): SavedGame[] {
    return [...this.games.values()].sort((a, b) => a.added - b.added);
  }

  /** Those whose latest version the browser would not store. */
  get unsaved(): SavedGame[] {
    return this.all.filter(({ id }) => this.refused.has(id));
  }

  get(id: string): SavedGame | undefined {
    return this.games.get(id);
  }

  /** The room that it takes in storage, or would take, in characters. */
  sizeOf(game: SavedGame): number {
    return ((!this.refused.has(game.id) && this.seen.get(game.id)) || storedText(game)).length;
  }

  /** Takes in what other tabs have written, and tries again to store what was refused. */
  refresh(): void {
    const stored = this.store.keys().filter((key) => key.startsWith(KEY));
    for (const id of new Set([
      ...stored.map((key) => key.slice(KEY.length)),
      ...this.seen.keys(),
    ])) {
      this.refreshGame(id);
    }
    this.flush();
  }

  /** Call `refresh` first, and make the game from what `get` then gives. */
  save(game: SavedGame): void {
    const writes = { ...game.writes, [this.tab]: this.writesHere(game) + 1 };
    this.games.set(game.id, { ...game, writes });
    this.refused.add(game.id);
    this.flush();
  }

  erase(id: string): void {
    this.store.remove(KEY + id);
    this.games.delete(id);
    this.seen.delete(id);
    this.refused.delete(id);
    this.flush();
  }

  private flush(): void {
    for (const game of this.unsaved) {
      const { id } = game;
      const text = storedText(game);
      if (this.store.write(KEY + id, text)) {
        this.seen.set(id, text);
        this.refused.delete(id);
      }
    }
  }

  private refreshGame(id: string): void {
    const text = this.store.read(KEY + id);
    if (text === (this.seen.get(id) ?? null)) {
      return;
    }
    this.seen.set(id, text);
    const ours = this.games.get(id);
    // Storage has been cleared under a game that nobody deleted.
    if (text === null && ours?.deleted === false) {
      this.refused.add(id);
      return;
    }
    const theirs = text === null ? null : this.parse(id, text);
    const isAhead = ours && theirs && this.writesHere(ours) > this.writesHere(theirs);
    const needsFork = ours && (isAhead || this.refused.has(id));
    this.refused.delete(id);
    if (theirs) {
      this.games.set(id, theirs);
    } else {
      this.games.delete(id);
    }
    if (needsFork) {
      const fork = { ...ours, id: newId(), name: `${ours.name} (second version)`, writes: {} };
      this.games.set(fork.id, fork);
      this.refused.add(fork.id);
      this.listener.onFork(ours, fork);
    }
  }

  /** Null for one that cannot be read, which is left in storage as it is. */
  private parse(id: string, text: string): SavedGame | null {
    try {
      const { format, ...stored } = readStored(Stored, text, WHAT);
      return { ...stored, id, content: contentOf(stored.view, stored.history) };
    } catch (error) {
      if (!(error instanceof WhoWinsError)) {
        throw error;
      }
      this.listener.onUnreadable(error);
      return null;
    }
  }

  private writesHere({ writes }: SavedGame): number {
    return writes[this.tab] ?? 0;
  }
}

function storedText({ id, content, ...stored }: SavedGame): string {
  return JSON.stringify({ format: FORMAT, ...stored });
}
