import { Check, Copy, Download } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../core/error.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { download } from "../parts/download.js";
import { Field } from "../parts/field.js";
import { Problems } from "../parts/problems.js";
import { problemsOf } from "../tasks/attempt.js";
import type { Desk } from "../work/desk.js";
import { pageWith } from "../work/enclosed.js";
import { isLink, writeLink } from "../work/link.js";

export function ShareDialog({ desk, onClose }: { desk: Desk; onClose: () => void }): JSX.Element {
  const savePage = async (): Promise<void> => download("whowins.html", await pageWith(desk.parcel));
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>Both ways carry your work in every view, and show the same figures and the same fights.</p>
      <h3>As a link</h3>
      <Link desk={desk} />
      <h3>As a file</h3>
      <div class="row spread">
        <p class="aside">One page that opens offline in any browser.</p>
        <Button icon={Download} onClick={savePage}>
          Save the page
        </Button>
      </div>
      <h3>Were you sent a link?</h3>
      <LinkOpener onOpen={onClose} />
    </Dialog>
  );
}

function Link({ desk }: { desk: Desk }): JSX.Element {
  const [link, setLink] = useState("");
  const [problems, setProblems] = useState<readonly Problem[] | null>(null);
  const [copied, setCopied] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    writeLink(desk.parcel).then(
      (fragment) => setLink(location.href.split("#")[0] + fragment),
      (error) => setProblems(problemsOf(error)),
    );
  }, [desk]);
  // Where the clipboard is out of reach, the link is left selected for the person to copy.
  const copy = (): void => {
    input.current?.select();
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  };
  if (problems) {
    return <Problems problems={problems} />;
  }
  return (
    <>
      <div class="row fill">
        <input ref={input} aria-label="Link" readOnly value={link} />
        <Button primary icon={copied ? Check : Copy} onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </Button>
      </div>
      {location.protocol === "file:" && (
        <p class="aside">
          This page is a file on your computer. A friend can paste the link into their own copy,
          below, or you can send them the file.
        </p>
      )}
    </>
  );
}

/** A link names its sender's copy of the page, but only its fragment matters. */
function LinkOpener({ onOpen }: { onOpen: () => void }): JSX.Element {
  const [pasted, setPasted] = useState("");
  const fragment = pasted.slice(pasted.indexOf("#")).replace(/\s/g, "");
  const open = (event: Event): void => {
    event.preventDefault();
    if (isLink(fragment)) {
      location.hash = fragment;
      onOpen();
    }
  };
  const problem = pasted && !isLink(fragment) ? 'A whowins link has "#share=" in it.' : undefined;
  return (
    <form class="row fill" onSubmit={open}>
      <Field label="Paste it here" value={pasted} onInput={setPasted} problem={problem} />
      <Button onClick={open}>Open</Button>
    </form>
  );
}
