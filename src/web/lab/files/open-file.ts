import { LIMITS } from "../../../rules/limits.js";
import { decodeText } from "../../../table/encoding.js";
import { TABLE_LIMITS } from "../../../table/table.js";
import type { Attempt } from "../../tasks/attempt.js";
import { ask } from "../../tasks/hire.js";
import type { Work } from "../../work/work.js";

/** The change that a file makes to the lab, whichever of the three kinds it is. */
export async function openFile(
  file: File,
  rulebook: string,
): Promise<Attempt<Partial<Work["lab"]>>> {
  const isYaml = /\.ya?ml$/i.test(file.name);
  const limit = isYaml ? LIMITS.rulebookBytes : TABLE_LIMITS.fileBytes;
  const refusal = (reason: string): Attempt<never> => ({
    problems: [{ message: `${file.name} ${reason}.` }],
  });
  if (file.size > limit) {
    return refusal(
      `is too large: the limit is ${isYaml ? `${limit / 2 ** 10} KB` : `${limit / 2 ** 20} MB`}`,
    );
  }
  const source = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );
  if (!source) {
    return refusal("cannot be read");
  }
  if (isYaml) {
    const { text } = decodeText(source);
    return {
      value: /^(goals|change):/m.test(text)
        ? { goals: text, file: "goals" }
        : { rulebook: text, file: "rulebook" },
    };
  }
  const { value: roster, problems } = await ask("readRoster", {
    rulebook,
    source,
    file: file.name,
  });
  if (problems) {
    return { problems };
  }
  return roster.header.length > 0
    ? { value: { roster, file: "roster", sides: ["", ""], vary: ["", ""] } }
    : refusal("is empty");
}
