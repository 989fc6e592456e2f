import * as v from "valibot";
import { BUILTINS, findBuiltin } from "../../rules/builtin-files.js";
import {
  CONTENTS,
  FORMAT,
  Format,
  LabPlace,
  type NamedGame,
  readStored,
  tooNew,
  VIEW_NAMES,
} from "../saved/content.js";
import { digest } from "../saved/digest.js";
import { galleryGame } from "../saved/samples.js";
import { canonical } from "../saved/workspace.js";
import { Format1, fromFormat1 } from "./format-1.js";

/** What a link or a saved page carries: games, and the view to open. */
export interface SharedGames {
  readonly view: string;
  readonly games: readonly NamedGame[];
  /** In the page that `whowins web` opens: the files that it has just read. */
  readonly disk?: string;
  /** In the page that `whowins web` opens: the addresses that earlier releases opened. */
  readonly earlierPages?: readonly string[];
  /** Whether a link names a built-in game that was otherwise in the release that made the link. */
  readonly hasOtherBuiltin?: boolean;
}

const GameFields = { name: v.string(), place: v.optional(LabPlace) };

const Shared = v.object({
  format: Format,
  view: v.string(),
  games: v.array(
    v.union([
      ...VIEW_NAMES.map((view) =>
        v.object({ ...GameFields, view: v.literal(view), content: CONTENTS[view] }),
      ),
      v.object({ ...GameFields, builtin: v.string(), digest: v.string() }),
    ]),
  ),
  disk: v.optional(v.string()),
  earlierPages: v.optional(v.array(v.pipe(v.string(), v.startsWith("file:///")))),
});

export function writeSharedGames({
  view,
  games,
}: {
  view: string;
  games: readonly object[];
}): string {
  return JSON.stringify({ format: FORMAT, view, games });
}

/** `what` starts the message of a refusal: "This link". */
export function readSharedGames(json: string, what: string): SharedGames {
  const shared = readStored(v.variant("format", [Format1, Shared]), json, what);
  if (shared.format === 1) {
    return { view: shared.view, games: fromFormat1(shared) };
  }
  let hasOtherBuiltin = false;
  const games = shared.games.map((game): NamedGame => {
    if (!("builtin" in game)) {
      return game;
    }
    if (!findBuiltin(game.builtin)) {
      throw tooNew(what);
    }
    const whole = { ...galleryGame(game.builtin), name: game.name, place: game.place };
    hasOtherBuiltin ||= digestOf(whole) !== game.digest;
    return whole;
  });
  return { ...shared, games, hasOtherBuiltin };
}

/** A game as a link holds it: by name, where it is a built-in just as that comes. */
export function shortened(game: NamedGame): object {
  const own = digestOf(game);
  const builtin = BUILTINS.find(({ name }) => digestOf(galleryGame(name)) === own)?.name;
  return builtin ? { name: game.name, place: game.place, builtin, digest: own } : game;
}

export function digestOf({ view, content }: NamedGame): string {
  return digest(canonical(view, content));
}
