import * as v from "valibot";
import { attempt } from "../../core/attempt.js";
import { quote } from "../../core/text.js";
import {
  CONTENTS,
  type Contents,
  LabPlace,
  type NamedGame,
  readStored,
  type View,
} from "./content.js";
import { digest } from "./digest.js";
import { handFightAt, moved } from "./hand-fights.js";
import { amended, type EditHistory, recorded, redone, startHistory, undone } from "./history.js";
import { SAMPLES } from "./samples.js";
import { contentOf, newId, type SavedGame, SavedGames } from "./saved-games.js";
import { TabMemory, type TextStore } from "./storage.js";

/** Something to tell the user about their saved games, perhaps with something to do about it. */
export interface Announcement {
  readonly text: string;
  readonly isWarning?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export interface ContentEdit<Name extends View> {
  readonly changes: Partial<Contents[Name]>;
  readonly label: string;
  /** Successive edits with the same gesture are one step to undo. */
  readonly gesture?: number;
}

/** What a view is given: the open game, and the way to change it. */
export interface ViewProps<Name extends View> {
  readonly workspace: Workspace;
  readonly game: SavedGame<Name>;
  readonly content: Contents[Name];
  /** With a label it is one step to undo. Without, it joins the typing or dragging under way. */
  readonly change: (changes: Partial<Contents[Name]>, label?: string) => void;
}

/** The saved games as one browser tab sees them: which is open in each view, and its place. */
export class Workspace {
  announcement: Announcement | null = null;
  /** The addresses at which this browser may keep other games, each in a store of its own. */
  earlierPages: readonly string[] = [];
  onChange: () => void = () => {};
  private readonly saved: SavedGames;
  private readonly memory: TabMemory;
  private lastEdit: { readonly gesture?: number; readonly history: EditHistory } | null = null;

  constructor(browser: TextStore, tab: TextStore) {
    this.memory = new TabMemory(browser, tab);
    this.saved = new SavedGames(browser, {
      onFork: (from, to) => this.followFork(from, to),
      onUnreadable: ({ message }) => this.announce({ text: message, isWarning: true }),
    });
    this.saved.refresh();
  }

  get unsaved(): SavedGame[] {
    return this.saved.unsaved;
  }

  /** Whether any game, of any view, has ever been edited. */
  get hasEdits(): boolean {
    return this.saved.all.some(({ history }) => history.changes.length > 0);
  }

  sizeOf(game: SavedGame): number {
    return this.saved.sizeOf(game);
  }

  /** Deleted ones too, oldest first. */
  games<Name extends View>(view: Name): SavedGame<Name>[] {
    return this.saved.all.filter((game): game is SavedGame<Name> => game.view === view);
  }

  /** A game that another tab deletes stays open here. A view with no game is given its sample. */
  current<Name extends View>(view: Name): SavedGame<Name> {
    const games = this.games(view);
    const open = games.find(({ id }) => id === this.memory.read(`open.${view}`));
    if (open) {
      return open;
    }
    // Another tab may have made the sample since this one last looked.
    this.saved.refresh();
    const newest =
      this.games(view).findLast(({ deleted }) => !deleted) ?? this.create(SAMPLES[view]);
    this.memory.write(`open.${view}`, newest.id);
    return this.current(view);
  }

  place(id: string): LabPlace {
    return placeIn(this.memory.read(`place.${id}`));
  }

  move(id: string, changes: Partial<LabPlace>): void {
    // The browser keeps one place for a game, which may hold a fight that another tab played.
    const shared = placeIn(this.memory.readShared(`place.${id}`));
    const theirs = [handFightAt(shared), ...shared.earlierFights];
    const earlierFights = [...(changes.earlierFights ?? []), ...theirs];
    const place = moved(this.place(id), { ...changes, earlierFights });
    this.memory.write(`place.${id}`, JSON.stringify(place));
    this.onChange();
  }

  open({ id, view }: SavedGame): void {
    this.memory.write(`open.${view}`, id);
    this.announce(null);
  }

  /** Opens a game that holds just this, and adds one only if none does. */
  add(game: NamedGame, source: string = ""): SavedGame {
    this.saved.refresh();
    const text = canonical(game.view, game.content);
    const same = this.games(game.view).find((it) => !it.deleted && it.history.text === text);
    const isUntouched = same?.source === "" && same.history.changes.length === 0;
    if (same && source !== "" && isUntouched) {
      this.saved.save({ ...same, origin: digest(text), source });
    }
    const added = same ?? this.create(game, source);
    this.open(added);
    return added;
  }

  /** Brings a game up to a later version from its source, as a step that can be undone. */
  renew(id: string, { view, content }: NamedGame): void {
    const text = canonical(view, content);
    this.update(id, ({ history }) => ({
      origin: digest(text),
      history: recorded(history, text, "Read the files on disk"),
      content: JSON.parse(text),
    }));
  }

  copy(game: SavedGame): void {
    this.open(this.create({ ...game, name: `${game.name} copy`, place: this.place(game.id) }));
  }

  rename(id: string, name: string): void {
    this.update(id, () => ({ name }));
  }

  delete({ id, view }: SavedGame): void {
    this.update(id, () => ({ deleted: true }));
    if (this.current(view).id === id) {
      this.memory.write(`open.${view}`, "");
    }
  }

  restore(id: string): void {
    this.update(id, () => ({ deleted: false }));
  }

  /** The one thing that cannot be taken back. It makes room in the browser's storage. */
  erase(id: string): void {
    this.saved.refresh();
    if (this.saved.get(id)?.deleted) {
      this.saved.erase(id);
      this.memory.remove(`place.${id}`);
    }
    this.onChange();
  }

  edit<Name extends View>(id: string, { changes, label, gesture }: ContentEdit<Name>): void {
    this.update(id, (game) => {
      const text = canonical(game.view, { ...game.content, ...changes });
      if (text === game.history.text) {
        return {};
      }
      const { lastEdit } = this;
      const goesOn =
        gesture !== undefined && gesture === lastEdit?.gesture && game.history === lastEdit.history;
      const history = (goesOn ? amended : recorded)(game.history, text, label);
      // A gesture that has come back to where it began has no step left to add to.
      this.lastEdit = goesOn && history.done < game.history.done ? null : { gesture, history };
      return { history, content: JSON.parse(text), deleted: false };
    });
  }

  undo(id: string): void {
    this.travel(id, undone);
  }

  redo(id: string): void {
    this.travel(id, redone);
  }

  /** Takes in what other tabs have done. */
  refresh(): void {
    this.saved.refresh();
    this.onChange();
  }

  announce(announcement: Announcement | null): void {
    this.announcement = announcement;
    this.onChange();
  }

  /** Every game that is not deleted, with the open one of each view last. */
  everything(): NamedGame[] {
    const isOpen = ({ id, view }: SavedGame): boolean => this.memory.read(`open.${view}`) === id;
    return this.saved.all
      .filter((game) => !game.deleted || isOpen(game))
      .sort((a, b) => Number(isOpen(a)) - Number(isOpen(b)))
      .map((game) => this.withoutHistory(game));
  }

  withoutHistory({ id, view, name, content }: SavedGame): NamedGame {
    return { view, name, content, place: view === "lab" ? this.place(id) : undefined };
  }

  private create({ view, name, content, place }: NamedGame, source: string = ""): SavedGame {
    this.saved.refresh();
    const text = canonical(view, content);
    const others = this.games(view);
    const game: SavedGame = {
      id: newId(),
      view,
      name: unusedName(name, others),
      origin: source && digest(text),
      source,
      added: Math.max(Date.now(), ...others.map(({ added }) => added + 1)),
      deleted: false,
      history: startHistory(text),
      content: JSON.parse(text),
      writes: {},
    };
    this.saved.save(game);
    if (place) {
      this.move(game.id, place);
    }
    return game;
  }

  private travel(id: string, step: (history: EditHistory) => EditHistory): void {
    this.update(id, (game) => {
      const history = step(game.history);
      return { history, content: contentOf(game.view, history) };
    });
  }

  private update(id: string, change: (game: SavedGame) => Partial<SavedGame>): void {
    const view = this.saved.get(id)?.view;
    const wasOpen = view !== undefined && this.current(view).id === id;
    this.saved.refresh();
    // Refreshing may have moved this tab's version of the open game to a new id.
    const game = this.saved.get((wasOpen && this.memory.read(`open.${view}`)) || id);
    if (game) {
      const changes = change(game);
      this.saved.save({ ...game, ...changes, ...(changes.history && { changed: Date.now() }) });
    }
    this.onChange();
  }

  private followFork(from: SavedGame, to: SavedGame): void {
    this.move(to.id, this.place(from.id));
    if (this.memory.read(`open.${from.view}`) === from.id) {
      this.open(to);
    }
    this.announce({
      text: `Another tab changed ${quote(from.name)} too. Both versions are kept, and this tab's is ${quote(to.name)}.`,
    });
  }
}

/** The schema puts the fields in its own order, so that equal games have equal texts. */
export function canonical(view: View, content: Contents[View]): string {
  return JSON.stringify(v.parse(CONTENTS[view], content));
}

function placeIn(json: string | null): LabPlace {
  return attempt(() => readStored(LabPlace, json ?? "{}", "")).value ?? v.parse(LabPlace, {});
}

export function unusedName(name: string, games: readonly SavedGame[]): string {
  const taken = new Set(games.filter(({ deleted }) => !deleted).map((game) => game.name));
  let unused = name;
  for (let number = 2; taken.has(unused); number++) {
    unused = `${name} ${number}`;
  }
  return unused;
}
