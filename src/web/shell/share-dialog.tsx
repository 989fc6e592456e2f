import { Check, Copy, Download } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../core/error.js";
import { quote } from "../../core/text.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { download } from "../parts/download.js";
import { Field } from "../parts/field.js";
import { Problems } from "../parts/problems.js";
import { problemsOf } from "../work/attempt.js";
import type { View } from "../work/content.js";
import { pageWith } from "../work/enclosed.js";
import { isLink, writeLink } from "../work/link.js";
import type { SharedWork } from "../work/shared-work.js";
import type { Workspace } from "../work/workspace.js";

interface Props {
  readonly workspace: Workspace;
  readonly view: View | null;
  readonly onClose: () => void;
}

export function ShareDialog({ workspace, view, onClose }: Props): JSX.Element {
  const games = view ? [workspace.withoutHistory(workspace.current(view))] : [];
  const work = { view: view ?? "", games };
  const savePage = async (): Promise<void> => download("whowins.html", await pageWith(work));
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>
        {view
          ? `Both ways carry ${quote(games[0].name)} as it is now, and show the same figures and the same fights. Your other games stay here.`
          : "No game is open, so both ways carry the page alone."}
      </p>
      <h3>As a link</h3>
      <Link work={work} />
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

function Link({ work }: { work: SharedWork }): JSX.Element {
  const [link, setLink] = useState("");
  const [problems, setProblems] = useState<readonly Problem[] | null>(null);
  const [copied, setCopied] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    writeLink(work).then(
      (fragment) => setLink(location.href.split("#")[0] + fragment),
      (error) => setProblems(problemsOf(error)),
    );
  }, []);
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
