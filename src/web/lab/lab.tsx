import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { attempt } from "../../core/attempt.js";
import type { Position } from "../../core/error.js";
import { rulesOf } from "../../rules/folder/folder.js";
import { GalleryQuestion } from "../home/gallery.js";
import { useJob } from "../jobs/use-job.js";
import { undone } from "../saved/history.js";
import type { LabProps } from "../saved/lab-props.js";
import { BLANK_GAME } from "../saved/samples.js";
import { contentOf } from "../saved/saved-games.js";
import type { ViewProps } from "../saved/workspace.js";
import { Questions } from "./answers/questions.js";
import { Files } from "./files/files.js";

export function Lab(view: ViewProps<"lab">): JSX.Element {
  const { workspace, game, content: folder } = view;
  const job = useJob("inspect", folder);
  const inspection = job.value ?? job.outdated;
  const [target, setTarget] = useState<Position | null>(null);
  // While a file is half typed, what was last known of the game stays in sight.
  const rules = useLatest(useMemo(() => attempt(() => rulesOf(folder)).value, [folder]));
  const samples = useLatest(inspection?.samples ?? undefined);
  const earlier = useMemo(
    () => (game.history.done > 0 ? contentOf("lab", undone(game.history)) : null),
    [game.history],
  );

  const props: LabProps = {
    ...view,
    earlier,
    place: workspace.place(game.id),
    move: (changes) => workspace.move(game.id, changes),
    visit: (position) => setTarget({ ...position }),
  };
  return (
    <>
      <p class="lab-about">
        <strong>{rules?.name}</strong> <span class="aside">{rules?.about}</span>
      </p>
      <Questions
        {...props}
        samples={samples}
        hasBadRows={inspection?.hasBadRows ?? false}
        builds={rules?.builds.map(({ name }) => name) ?? []}
        hasChoices={rules?.hasChoices ?? false}
      >
        <GalleryQuestion about={rules?.about} place={props.place} />
      </Questions>
      <Files
        {...props}
        rules={rules ?? rulesOf(BLANK_GAME.content)}
        inspection={inspection}
        target={target}
        onArrive={() => setTarget(null)}
      />
    </>
  );
}

function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}
