import { Share2, SunMoon } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../parts/button.js";
import type { Desk } from "../work/desk.js";
import { Shelf } from "../work/shelf.js";
import { ShareDialog } from "./share-dialog.js";
import { VIEWS } from "./views.js";

const THEME = new Shelf("localStorage", "theme");

export function Masthead({ desk }: { desk: Desk }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  return (
    <header class="masthead">
      <a class="wordmark" href="#home" aria-label="Who wins? Home">
        <span>Who</span>
        <span>wins?</span>
      </a>
      <nav aria-label="Games">
        {Object.entries(VIEWS).map(([view, { title }]) => (
          <a key={view} href={`#${view}`} aria-current={view === desk.view ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <div class="row">
        <ThemeButton />
        <Button icon={Share2} onClick={() => setSharing(true)}>
          Share
        </Button>
      </div>
      {sharing && <ShareDialog desk={desk} onClose={() => setSharing(false)} />}
    </header>
  );
}

/** Choosing the system's own theme goes back to following the system. */
function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useState(THEME.read() ?? "");
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
  }, [theme]);
  const flip = (): void => {
    const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    const next = theme === opposite ? "" : opposite;
    THEME.write(next);
    setTheme(next);
  };
  return <IconButton icon={SunMoon} label="Switch between light and dark" onClick={flip} />;
}
