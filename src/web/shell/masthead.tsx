import { Share2, SunMoon } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../parts/button.js";
import type { View } from "../saved/content.js";
import { BROWSER_STORE } from "../saved/storage.js";
import { VIEWS } from "../saved/views.js";
import type { Workspace } from "../saved/workspace.js";
import { ShareDialog } from "./share-dialog.js";

export function Masthead({
  workspace,
  open,
}: {
  workspace: Workspace;
  open: View | null;
}): JSX.Element {
  const [sharing, setSharing] = useState(false);
  // Back may change the view behind the dialog, which was opened for another game.
  useLayoutEffect(() => setSharing(false), [open]);
  return (
    <header class="masthead">
      <a class="wordmark" href="#home" aria-label="Who wins? Home">
        <span>Who</span>
        <span>wins?</span>
      </a>
      <nav aria-label="Games">
        {Object.entries(VIEWS).map(([view, { title }]) => (
          <a key={view} href={`#${view}`} aria-current={view === open ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <div class="cluster">
        <ThemeButton />
        <Button icon={Share2} onClick={() => setSharing(true)}>
          Share
        </Button>
      </div>
      {sharing && (
        <ShareDialog workspace={workspace} view={open} onClose={() => setSharing(false)} />
      )}
    </header>
  );
}

/** Choosing the system's own theme goes back to following the system. */
function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useState(BROWSER_STORE.read("theme") ?? "");
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
  }, [theme]);
  const flip = (): void => {
    const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    const next = theme === opposite ? "" : opposite;
    BROWSER_STORE.write("theme", next);
    setTheme(next);
  };
  return <IconButton icon={SunMoon} label="Switch between light and dark" onClick={flip} />;
}
