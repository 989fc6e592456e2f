import type { JSX } from "preact";
import { Button } from "../parts/button.js";
import { Prose } from "../parts/prose.js";
import type { Workspace } from "../saved/workspace.js";
import { BackupButton } from "./backup.js";

export function Banners({ workspace }: { workspace: Workspace }): JSX.Element {
  const { announcement, unsaved } = workspace;
  return (
    <>
      {unsaved.length > 0 && (
        <section class="banner warning unsaved" aria-label="Not saved">
          <p role="alert">
            <strong>Not saved.</strong> This browser's storage is full or blocked, so your edits
            last only until a reload. To make room, open Games in the lab, and delete and erase a
            large one.
          </p>
          <BackupButton workspace={workspace} />
        </section>
      )}
      {announcement && (
        <section class={announcement.isWarning ? "banner warning" : "banner"} aria-label="Notice">
          <p role="alert">
            <Prose text={announcement.text} />
          </p>
          <div class="cluster">
            {announcement.action && (
              <Button onClick={announcement.action.run}>{announcement.action.label}</Button>
            )}
            <Button onClick={() => workspace.announce(null)}>Dismiss</Button>
          </div>
        </section>
      )}
    </>
  );
}
