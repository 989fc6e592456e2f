import { Download } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../parts/button.js";
import { download } from "../parts/download.js";
import type { Workspace } from "../saved/workspace.js";
import { viewInAddress } from "../sharing/address.js";
import { pageWith } from "../sharing/enclosed.js";

/** Saves a page that holds every game with all of its files, read or not. It is for its owner. */
export function BackupButton({ workspace }: { workspace: Workspace }): JSX.Element {
  const save = async (): Promise<void> =>
    download(
      "my-whowins-games.html",
      await pageWith({ view: viewInAddress(), games: workspace.everything() }),
    );
  return (
    <Button icon={Download} onClick={save}>
      Download my games
    </Button>
  );
}

/** The backup, beside how long the browser can be trusted to keep the games. */
export function Backup({ workspace }: { workspace: Workspace }): JSX.Element {
  const { hasEdits } = workspace;
  const [isKept, setKept] = useState(false);
  // Firefox puts the request to the user, so it waits until there is something to lose.
  useEffect(() => {
    navigator.storage?.[hasEdits ? "persist" : "persisted"]?.().then(setKept, () => {});
  }, [hasEdits]);
  return (
    <div class="cluster backup">
      <p class="aside hint">
        {isKept
          ? "This browser will keep your games until you clear its data."
          : "This browser has not promised to keep your games. Safari erases them after seven days without a visit."}
      </p>
      <BackupButton workspace={workspace} />
    </div>
  );
}
