import { abilitiesOf } from "../../engine/lineup.js";
import type { ChoiceSite } from "../../engine/plan/plan.js";
import type { Simulator } from "../../engine/play/simulator.js";

export function optionName(
  { lineup: { rulebook, codec }, names }: Pick<Simulator, "lineup" | "names">,
  { kind, type }: ChoiceSite,
  option: number,
): string {
  if (kind === "yesOrNo") {
    return option ? "yes" : "no";
  }
  return kind === "ability"
    ? (abilitiesOf(rulebook)[option]?.name ?? "no ability")
    : String(codec.decode(option, type, names));
}
