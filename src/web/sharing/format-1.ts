import * as v from "valibot";
import { numberOrText } from "../../table/table.js";
import { csvLine } from "../../table/text/write.js";
import { CONTENTS, LabPlace, type NamedGame } from "../saved/content.js";
import { folderOf } from "../saved/samples.js";

// Format 1 held one game for each view, and the lab's roster as a grid of text.

const Cells = v.array(v.string());

const Lab = v.object({
  ...LabPlace.entries,
  rulebook: v.string(),
  roster: v.object({ header: Cells, rows: v.array(Cells), separator: v.picklist([",", ";"]) }),
  goals: v.optional(v.string(), ""),
});

export const Format1 = v.object({
  format: v.literal(1),
  view: v.optional(v.string(), ""),
  work: v.partial(v.object({ ...CONTENTS, lab: Lab })),
});

export function fromFormat1({
  work: { lab, ...forms },
}: v.InferOutput<typeof Format1>): NamedGame[] {
  return [
    ...Object.entries(forms).map(([view, content]) => ({ view, name: "", content }) as NamedGame),
    ...(lab ? [labGame(lab)] : []),
  ];
}

function labGame({ rulebook, roster, goals, ...place }: v.InferOutput<typeof Lab>): NamedGame {
  // As text, a negative number would be guarded like a formula.
  const lines = [roster.header, ...roster.rows].map(
    (row) => `${csvLine(row.map(numberOrText), roster.separator)}\n`,
  );
  const content = folderOf({ rulebook, roster: lines.join(""), sheets: [], goals });
  return { view: "lab", name: "", content, place };
}
