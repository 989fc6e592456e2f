import { scriptSafe } from "../../core/text.js";
import { type Parcel, writeParcel } from "./work.js";

// A page can carry a parcel in its `#enclosed` element, as `whowins web --rules` makes it do.

/** The page before anything is drawn on it. Its script is the last thing that the parser meets. */
const blankPage: Promise<HTMLElement> = new Promise((resolve) =>
  addEventListener("DOMContentLoaded", () =>
    resolve(document.documentElement.cloneNode(true) as HTMLElement),
  ),
);

/** The parcel's JSON, or nothing. */
export async function enclosedText(): Promise<string> {
  return (await blankPage).querySelector("#enclosed")?.textContent ?? "";
}

/** The HTML of this page with other work enclosed. */
export async function pageWith(parcel: Parcel): Promise<string> {
  const page = (await blankPage).cloneNode(true) as HTMLElement;
  page.querySelector("#enclosed")?.replaceChildren(scriptSafe(writeParcel(parcel)));
  return `<!doctype html>\n${page.outerHTML}\n`;
}
