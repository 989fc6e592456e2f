import { Download } from "lucide";
import type { JSX } from "preact";
import { Button } from "../parts/button.js";
import { download } from "../parts/download.js";
import { viewInAddress } from "../work/address.js";
import { pageWith } from "../work/enclosed.js";
import type { Workspace } from "../work/workspace.js";

export function Banners({ workspace }: { workspace: Workspace }): JSX.Element {
  const { announcement, unsaved } = workspace;
  const rescue = async (): Promise<void> =>
    download(
      "my-whowins-games.html",
      await pageWith({ view: viewInAddress(), games: workspace.everything() }),
    );
  return (
    <>
      {unsaved.length > 0 && (
        <section class="banner warning unsaved" aria-label="Not saved">
          <p role="alert">
            <strong>Not saved.</strong> This browser's storage is full or blocked, so your edits
            last only until a reload.
          </p>
          <Button icon={Download} onClick={rescue}>
            Download my games
          </Button>
        </section>
      )}
      {announcement && (
        <section class={announcement.isWarning ? "banner warning" : "banner"} aria-label="Notice">
          <p role="alert">{announcement.text}</p>
          <div class="row">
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
