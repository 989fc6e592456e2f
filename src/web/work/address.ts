import { adoptFormat1, receive } from "./arrivals.js";
import { problemsOf } from "./attempt.js";
import { digest } from "./digest.js";
import { blankPage, enclosedIn } from "./enclosed.js";
import { isLink, readLink } from "./link.js";
import { readSharedWork, type SharedWork } from "./shared-work.js";
import { BROWSER_STORE, TAB_STORE } from "./storage.js";
import { Workspace } from "./workspace.js";

/** The view that the address names, which may be none of the four. */
export function viewInAddress(): string {
  return location.hash.slice(1);
}

/** This tab's workspace, with whatever the page and its address bring, and kept in step with both. */
export async function openWorkspace(): Promise<Workspace> {
  const workspace = new Workspace(BROWSER_STORE, TAB_STORE);
  adoptFormat1(workspace, BROWSER_STORE);

  // A reload must leave the tab where it is. Its address names a view, unlike that of a file just opened.
  const enclosed = enclosedIn(await blankPage);
  const isReload = location.hash !== "" && TAB_STORE.read("enclosed") === digest(enclosed);
  if (enclosed !== "" && !isReload) {
    const view = await takeIn(workspace, "page", () =>
      readSharedWork(enclosed, "The game in this page"),
    );
    history.replaceState(null, "", location.hash || `#${view}`);
    if (workspace.unsaved.length === 0) {
      TAB_STORE.write("enclosed", digest(enclosed));
    }
  }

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

/** Gives the view to show. */
export async function takeIn(
  workspace: Workspace,
  source: "link" | "page",
  read: () => SharedWork | Promise<SharedWork>,
): Promise<string> {
  try {
    const work = await read();
    receive(workspace, work, source);
    return work.view || "home";
  } catch (error) {
    workspace.announce({ text: problemsOf(error)[0].message, isWarning: true });
    return "home";
  }
}
