import type { JSX } from "preact";
import { Button } from "../parts/button.js";
import type { Desk } from "../work/desk.js";

export function Banners({ desk }: { desk: Desk }): JSX.Element {
  return (
    <>
      {desk.warning && (
        <section class="banner warning" aria-label="Warning">
          <p role="alert">{desk.warning}</p>
          <Button onClick={() => desk.dismissWarning()}>Dismiss</Button>
        </section>
      )}
      {desk.hasGuest && (
        <section class="banner" aria-label="Shared work">
          <p>
            <strong>This came with the link or file.</strong> Your own work is untouched, and edits
            here last until you close the tab.
          </p>
          <div class="row">
            <Button onClick={() => desk.keepGuest()}>Replace my work with it</Button>
            <Button onClick={() => desk.dismissGuest()}>Back to my work</Button>
          </div>
        </section>
      )}
    </>
  );
}
