import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Arena } from "../arena/arena.js";
import { BattleSim } from "../battle-sim/battle-sim.js";
import { Dodgeball } from "../dodgeball/dodgeball.js";
import { Home } from "../home/home.js";
import { Lab } from "../lab/lab.js";
import { Problems } from "../parts/problems.js";
import { problemsOf } from "../tasks/attempt.js";
import type { Desk } from "../work/desk.js";
import type { View, ViewProps } from "../work/work.js";
import { Banners } from "./banners.js";
import { Masthead } from "./masthead.js";
import { isView, VIEWS } from "./views.js";

const BODIES: { readonly [Name in View]: ComponentType<ViewProps<Name>> } = {
  "battle-sim": BattleSim,
  arena: Arena,
  dodgeball: Dodgeball,
  lab: Lab,
};

export function App({ desk }: { desk: Desk }): JSX.Element {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    desk.onChange = () => redraw({});
  }, [desk]);

  const view = isView(desk.view) ? desk.view : null;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view);
  useEffect(() => {
    document.title = view ? `${VIEWS[view].title} · Who wins?` : "Who wins?";
    if (shown.current !== view) {
      shown.current = view;
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }, [view]);

  return (
    <>
      <Masthead desk={desk} />
      <Banners desk={desk} />
      <main ref={main} class={view ?? "home"} tabIndex={-1}>
        {view ? <Body key={`${view} ${desk.hasGuest}`} view={view} desk={desk} /> : <Home />}
      </main>
      <footer>Everything is worked out in this browser. Nothing is sent anywhere.</footer>
    </>
  );
}

function Body<Name extends View>({ view, desk }: { view: Name; desk: Desk }): JSX.Element {
  const [error] = useErrorBoundary();
  const Content: ComponentType<ViewProps<Name>> = BODIES[view];
  return (
    <>
      <hgroup class="billing">
        <h1>{VIEWS[view].title}</h1>
        <p>{VIEWS[view].pitch}</p>
      </hgroup>
      {error ? (
        <Problems problems={problemsOf(error)} />
      ) : (
        <Content work={desk.work[view]} change={(changes) => desk.change(view, changes)} />
      )}
    </>
  );
}
