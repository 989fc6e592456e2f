import type { Position } from "../core/error.js";

/** Text from a file that is read later, with the place for any message about it. */
export interface Written {
  readonly text: string;
  readonly at: Position;
}
