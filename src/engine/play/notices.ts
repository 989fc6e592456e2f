import { type Plays, playNotices } from "../../core/play.js";
import { madeUpTurn } from "../../rules/draft/placeholder.js";
import type { Rulebook } from "../../rules/model.js";

/** A result's notices. `metChoice` is whether a side that does not play by habit had several options. */
export function noticesOf(rulebook: Rulebook, plays?: Plays, metChoice: boolean = false): string[] {
  return [madeUpTurn(rulebook) ?? [], playNotices(plays, metChoice)].flat();
}
