import { refusal } from "../core/arguments.js";
import type { Rulebook } from "./model.js";

/** For a program without types, which may pass anything. */
export function checkRulebook(rulebook: Rulebook): void {
  if (!Array.isArray(rulebook?.stats) || !Array.isArray(rulebook.classes)) {
    throw refusal("The rulebook", "what parseRulebook returns", rulebook);
  }
}
