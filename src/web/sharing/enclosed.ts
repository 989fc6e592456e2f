import { scriptSafe } from "../../core/text.js";
import { type SharedGames, writeSharedGames } from "./shared-games.js";

// A page can carry games in its `#enclosed` element, as `whowins web` makes it do.

/** The page as it came, with nothing rendered. Its script is the last thing that the parser meets. */
export const blankPage: Promise<HTMLElement> = new Promise((resolve) =>
  addEventListener("DOMContentLoaded", () =>
    resolve(document.documentElement.cloneNode(true) as HTMLElement),
  ),
);

/** The JSON of the games in a page, or nothing. */
export function enclosedIn(page: ParentNode): string {
  return page.querySelector("#enclosed")?.textContent ?? "";
}

/** The HTML of this page with other games enclosed. */
export async function pageWith(shared: SharedGames): Promise<string> {
  const page = (await blankPage).cloneNode(true) as HTMLElement;
  page.querySelector("#enclosed")?.replaceChildren(scriptSafe(writeSharedGames(shared)));
  return `<!doctype html>\n${page.outerHTML}\n`;
}
