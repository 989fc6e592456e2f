import { Undo2 } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Position } from "../../core/error.js";
import { BUILTINS, USUAL_FILES } from "../../rules/builtin-files.js";
import { Button } from "../parts/button.js";
import { Menu } from "../parts/choices.js";
import { useTask } from "../tasks/use-task.js";
import { starter } from "../work/samples.js";
import type { LabFile, ViewProps, Work } from "../work/work.js";
import { Questions } from "./answers/questions.js";
import { Files } from "./files/files.js";

/** What each part of the lab is given. */
export interface LabProps extends ViewProps<"lab"> {
  /** A change that sweeps something away, and so can be undone. `what` says what it did. */
  readonly replace: (what: string, changes: Partial<Work["lab"]>) => void;
  readonly visit: (position: Position) => void;
}

export function Lab({ work, change }: ViewProps<"lab">): JSX.Element {
  const { rulebook, roster, goals } = work;
  const inspection = useTask("inspect", { rulebook, roster, goals }, "always").value;
  const [replaced, setReplaced] = useState<readonly { what: string; was: Partial<Work["lab"]> }[]>(
    [],
  );
  const [place, setPlace] = useState<Position | null>(null);
  // While a file is half typed, what was last known of the game stays in sight.
  const sound = useRef(inspection);
  sound.current = inspection?.fighters.length ? inspection : sound.current;
  const last = replaced.at(-1);

  const replace: LabProps["replace"] = (what, changes) => {
    const was = Object.fromEntries(Object.entries(work).filter(([key]) => key in changes));
    setReplaced([...replaced, { what, was }]);
    change(changes);
  };
  const undo = (): void => {
    setReplaced(replaced.slice(0, -1));
    change(last?.was ?? {});
  };
  const visit = (position: Position): void => {
    const files = Object.keys(USUAL_FILES) as LabFile[];
    change({ file: files.find((file) => USUAL_FILES[file] === position.file) ?? "roster" });
    setPlace({ ...position });
  };
  const start = (name: string): void =>
    replace(`Started from ${name}.`, { ...starter(name), sides: ["", ""], vary: ["", ""] });

  const props = { work, change, replace, visit };
  return (
    <>
      <div class="lab-bar">
        <p>
          <strong>{sound.current?.name ?? "Your game"}</strong>{" "}
          <span class="aside">{sound.current?.about}</span>
        </p>
        <div class="row" role="status">
          {last && (
            <>
              <span class="aside">{last.what}</span>
              <Button icon={Undo2} onClick={undo}>
                Undo
              </Button>
            </>
          )}
        </div>
        <Menu label="Start from…" options={BUILTINS.map(({ name }) => name)} onChange={start} />
      </div>
      <Questions {...props} fighters={sound.current?.fighters ?? []} />
      <Files {...props} inspection={inspection} place={place} onArrive={() => setPlace(null)} />
    </>
  );
}
