import { isEdited, type SavedGame } from "../saved/saved-games.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Where a game came from, whether it has been edited since, and when. */
export function tellVersion(game: SavedGame): string {
  const { source, added, changed = added } = game;
  const when = WHEN.format(changed);
  if (source === "") {
    return `${game.changed === undefined ? "Added" : "Edited"} ${when}`;
  }
  return `From ${source}, ${isEdited(game) ? "and edited in the page" : "unedited, as of"} ${when}`;
}
