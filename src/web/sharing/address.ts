import { attempt, problemsOf } from "../../core/attempt.js";
import { digest } from "../saved/digest.js";
import { BROWSER_STORE, TAB_STORE } from "../saved/storage.js";
import { Workspace } from "../saved/workspace.js";
import { adoptFormat1, receive } from "./arrivals.js";
import { blankPage, enclosedIn } from "./enclosed.js";
import { isLink, readLink } from "./link.js";
import { readSharedGames, type SharedGames } from "./shared-games.js";

/** The view that the address names, which may be none of the four. */
export function viewInAddress(): string {
  return location.hash.slice(1);
}

/** This tab's workspace, with whatever the page and its address bring, and kept in step with both. */
export async function openWorkspace(): Promise<Workspace> {
  const workspace = new Workspace(BROWSER_STORE, TAB_STORE);
  adoptFormat1(workspace, BROWSER_STORE);
  await openEnclosed(workspace, enclosedIn(await blankPage));

  const follow = async (): Promise<void> => {
    if (isLink(location.hash)) {
      const view = await takeIn(workspace, "link", () => readLink(location.hash));
      history.replaceState(null, "", `#${view}`);
    }
    workspace.refresh();
  };
  addEventListener("hashchange", follow);
  for (const type of ["storage", "pageshow", "focus"]) {
    addEventListener(type, () => workspace.refresh());
  }
  addEventListener("beforeunload", (event) => {
    if (workspace.unsaved.some(({ history }) => history.changes.length > 0)) {
      event.preventDefault();
    }
  });
  await follow();
  return workspace;
}

/** A reload leaves the tab with its game, even if the page's file now holds another. */
async function openEnclosed(workspace: Workspace, enclosed: string): Promise<void> {
  if (enclosed === "") {
    return;
  }
  const read = (): SharedGames => readSharedGames(enclosed, "The game in this page");
  const key = `enclosed.${location.pathname}`;
  const open = async (): Promise<string> => {
    const view = await takeIn(workspace, "page", read);
    if (workspace.unsaved.length === 0) {
      TAB_STORE.write(key, digest(enclosed));
    }
    return view;
  };
  const shared = attempt(read).value;
  workspace.earlierPages = shared?.earlierPages ?? [];

  // After a reload the address names a view, unlike that of a file just opened.
  const seen = location.hash === "" ? null : TAB_STORE.read(key);
  if (seen === null) {
    const view = await open();
    history.replaceState(null, "", location.hash || `#${view}`);
  } else if (seen !== digest(enclosed) && shared?.games.length) {
    const fresh = shared.disk ? `${shared.disk} has been read from disk` : "This page has changed";
    workspace.announce({
      text: `${fresh} since this tab was opened. The tab keeps the game that it had.`,
      action: {
        label: shared.disk ? "Open the version on disk" : "Open its new game",
        run: async () => location.assign(`#${await open()}`),
      },
    });
  }
}

/** Gives the view to show. */
export async function takeIn(
  workspace: Workspace,
  carrier: "link" | "page",
  read: () => SharedGames | Promise<SharedGames>,
): Promise<string> {
  try {
    const shared = await read();
    receive(workspace, shared, carrier);
    return shared.view || "home";
  } catch (error) {
    workspace.announce({ text: problemsOf(error)[0].message, isWarning: true });
    return "home";
  }
}
