import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { BUILTINS, BUILTINS_BY_KIND, type Builtin } from "../../rules/builtin-files.js";
import type { LabPlace } from "../saved/content.js";
import { galleryGame, showcasePlace } from "../saved/samples.js";
import type { Workspace } from "../saved/workspace.js";

interface Props {
  readonly workspace: Workspace;
  readonly onStart: (name: string) => void;
  /** The name of a game whose card is to be in sight, with the focus. */
  readonly returnTo?: string;
}

/** In pixels: enough room under a question to see its answer. */
const ANSWER_HEIGHT = 400;

/** Whether a card has been pressed, and the lab has yet to show its question. */
let isOpening = false;

/** The built-in games, by kind. Each opens in the lab on its question. */
export function Gallery({ workspace, onStart, returnTo }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const card = list.current?.querySelector<HTMLElement>(`[name="${returnTo}"]`);
    card?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: "center" });
  }, []);
  const start = ({ name, showcase }: Builtin): void => {
    isOpening = true;
    const { id } = workspace.add(galleryGame(name));
    workspace.move(id, showcasePlace(showcase));
    onStart(name);
  };
  return (
    <div class="stack" ref={list}>
      {BUILTINS_BY_KIND.map(({ kind, builtins }) => (
        <Fragment key={kind}>
          <h3>{kind}</h3>
          <ul class="gallery" aria-label={kind}>
            {builtins.map((builtin) => (
              <li key={builtin.name}>
                <button type="button" name={builtin.name} onClick={() => start(builtin)}>
                  <strong>{builtin.name}</strong> <span class="aside">{builtin.about}</span>{" "}
                  <em>{builtin.showcase.question}</em>
                </button>
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
    </div>
  );
}

/** A card's question, for as long as the lab is asking it. `about` is the open game's own sentence. */
export function GalleryQuestion(props: {
  about?: string | null;
  place: LabPlace;
}): JSX.Element | null {
  const { about, place } = props;
  const showcase = BUILTINS.find((builtin) => builtin.about === about)?.showcase;
  const isAsked =
    showcase && JSON.stringify({ ...place, ...showcasePlace(showcase) }) === JSON.stringify(place);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isOpening && heading.current) {
      isOpening = false;
      heading.current.focus({ preventScroll: true });
      if (heading.current.getBoundingClientRect().top + ANSWER_HEIGHT > innerHeight) {
        heading.current.scrollIntoView();
      }
    }
  });
  return isAsked ? (
    <h2 ref={heading} class="gallery-question" tabIndex={-1}>
      {showcase.question}
    </h2>
  ) : null;
}
