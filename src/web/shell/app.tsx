import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { problemsOf } from "../../core/attempt.js";
import { Arena } from "../arena/arena.js";
import { BattleSim } from "../battle-sim/battle-sim.js";
import { Dodgeball } from "../dodgeball/dodgeball.js";
import { Home } from "../home/home.js";
import { currentGesture } from "../input/gesture.js";
import { Lab } from "../lab/lab.js";
import { Problems } from "../parts/problems.js";
import type { View } from "../saved/content.js";
import type { SavedGame } from "../saved/saved-games.js";
import { isView, VIEWS } from "../saved/views.js";
import type { ViewProps, Workspace } from "../saved/workspace.js";
import { viewInAddress } from "../sharing/address.js";
import { Backup } from "./backup.js";
import { Banners } from "./banners.js";
import { GameBar } from "./game-bar.js";
import { Masthead } from "./masthead.js";

const BODIES: { readonly [Name in View]: ComponentType<ViewProps<Name>> } = {
  "battle-sim": BattleSim,
  arena: Arena,
  dodgeball: Dodgeball,
  lab: Lab,
};

export function App({ workspace }: { workspace: Workspace }): JSX.Element {
  const [, rerender] = useState({});
  useLayoutEffect(() => {
    workspace.onChange = () => rerender({});
  }, [workspace]);

  const named = viewInAddress();
  const view = isView(named) ? named : null;
  const game = view && workspace.current(view);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view);
  useLayoutEffect(() => {
    document.title = view ? `${VIEWS[view].title} · Who wins?` : "Who wins?";
    if (shown.current !== view) {
      shown.current = view;
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }, [view]);

  return (
    <>
      <Masthead workspace={workspace} open={view} />
      <Banners workspace={workspace} />
      <main ref={main} class={view ?? "home"} tabIndex={-1}>
        {game ? (
          <>
            <GameBar key={view} workspace={workspace} game={game} />
            <Body key={game.id} workspace={workspace} game={game} />
          </>
        ) : (
          <Home workspace={workspace} />
        )}
      </main>
      <footer>
        <p>Everything is worked out in this browser. Nothing is sent anywhere.</p>
        {workspace.unsaved.length === 0 && <Backup workspace={workspace} />}
      </footer>
    </>
  );
}

function Body<Name extends View>(props: {
  workspace: Workspace;
  game: SavedGame<Name>;
}): JSX.Element {
  const { workspace, game } = props;
  const [error, retry] = useErrorBoundary();
  // An undo may well remove whatever went wrong.
  useEffect(() => error && retry(), [game.history]);
  const Content: ComponentType<ViewProps<Name>> = BODIES[game.view];
  const change: ViewProps<Name>["change"] = (changes, label) =>
    workspace.edit(
      game.id,
      label ? { changes, label } : { changes, label: "Edit", gesture: currentGesture() },
    );
  return error ? (
    <Problems problems={problemsOf(error)} />
  ) : (
    <Content {...props} content={game.content} change={change} />
  );
}
