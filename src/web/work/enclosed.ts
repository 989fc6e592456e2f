import { scriptSafe } from "../../core/text.js";
import { type SharedWork, writeSharedWork } from "./shared-work.js";

// A page can carry shared work in its `#enclosed` element, as `whowins web --rules` makes it do.

/** The page before anything is drawn on it. Its script is the last thing that the parser meets. */
export const blankPage: Promise<HTMLElement> = new Promise((resolve) =>
  addEventListener("DOMContentLoaded", () =>
    resolve(document.documentElement.cloneNode(true) as HTMLElement),
  ),
);

/** The work's JSON, or nothing. */
export function enclosedIn(page: ParentNode): string {
  return page.querySelector("#enclosed")?.textContent ?? "";
}

/** The HTML of this page with other work enclosed. */
export async function pageWith(work: SharedWork): Promise<string> {
  const page = (await blankPage).cloneNode(true) as HTMLElement;
  page.querySelector("#enclosed")?.replaceChildren(scriptSafe(writeSharedWork(work)));
  return `<!doctype html>\n${page.outerHTML}\n`;
}
