import type { JSX, TargetedEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import { stringify } from "yaml";
import { ifReadable } from "../../../core/attempt.js";
import { USUAL_FILES } from "../../../rules/builtin-files.js";
import { textIn, withFile } from "../../../rules/folder/folder.js";
import type { YamlEntry } from "../../../rules/yaml/node.js";
import { readYaml } from "../../../rules/yaml/read.js";
import { Field } from "../../parts/field.js";
import type { LabProps } from "../../saved/lab-props.js";
import { playsIn } from "./play-pickers.js";

/** Shows the rulebook's `aim`, and writes it there once it has been typed. */
export function AimField(props: LabProps & { hasChoices: boolean }): JSX.Element | null {
  const { content: folder, change, place, hasChoices } = props;
  const isPlayedWell =
    place.question === "advice" ||
    playsIn(place).some((play) => play !== "habit" && play !== "random");
  const name = USUAL_FILES.rulebook;
  const text = textIn(folder, name);
  const root = useMemo(() => ifReadable(() => readYaml(text, name, "rulebook")), [text]);
  const [typed, setTyped] = useState<string | null>(null);
  const entry =
    root?.kind === "map" ? root.entries.find(({ key }) => key.text === "aim") : undefined;
  if (!root || !(entry || (hasChoices && isPlayedWell))) {
    return null;
  }
  const written =
    entry?.value.kind === "text" ? entry.value.text.trim().replace(/\s*\n\s*/g, " ") : "";
  const save = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const formula = event.currentTarget.querySelector("input")?.value.trim() ?? "";
    if (formula !== written) {
      const content = withAimLine(root.source.text, entry, formula);
      change(withFile(folder, { name, content }), "Aim");
    }
    setTyped(null);
  };
  return (
    <form class="axes" onSubmit={save} onFocusOut={save}>
      <Field
        label="Aim, for best and learned play"
        placeholder="score"
        value={typed ?? written}
        onInput={setTyped}
      />
    </form>
  );
}

function withAimLine(text: string, entry: YamlEntry | undefined, formula: string): string {
  const line = formula && stringify({ aim: formula }, { lineWidth: 0 });
  if (!entry) {
    return `${text.trimEnd()}\n${line}`;
  }
  const end = text.slice(0, entry.value.end).trimEnd().length;
  const rest = text.slice(end);
  return (
    text.slice(0, entry.key.at) + (line ? line.trimEnd() + rest : rest.replace(/^.*\r?\n?/, ""))
  );
}
