import type { JSX } from "preact";
import { BUILTINS, type Builtin } from "../../rules/builtin-files.js";
import { builtinGame, placeOf } from "../work/samples.js";
import type { Workspace } from "../work/workspace.js";

interface Props {
  readonly workspace: Workspace;
  readonly onStart: () => void;
}

/** The built-in games. Each opens in the lab on its question. */
export function Gallery({ workspace, onStart }: Props): JSX.Element {
  const start = ({ name, showcase }: Builtin): void => {
    const { id } = workspace.add(builtinGame(name));
    workspace.move(id, placeOf(showcase));
    onStart();
  };
  return (
    <ul class="gallery" aria-label="Built-in games">
      {BUILTINS.map((builtin) => (
        <li key={builtin.name}>
          <button type="button" onClick={() => start(builtin)}>
            <strong>{builtin.name}</strong> <span class="aside">{builtin.about}</span>{" "}
            <em>{builtin.showcase.question}</em>
          </button>
        </li>
      ))}
    </ul>
  );
}
