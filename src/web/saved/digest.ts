import { Random } from "../../core/random.js";

/** A few letters and digits by which a text is known again. */
export function digest(text: string): string {
  return new Random(text).below(2 ** 53).toString(36);
}
