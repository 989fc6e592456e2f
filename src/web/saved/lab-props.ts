import type { Position } from "../../core/error.js";
import type { LabFolder } from "../../rules/folder/folder.js";
import type { LabPlace } from "./content.js";
import type { ViewProps } from "./workspace.js";

/** What each part of the lab is given. */
export interface LabProps extends ViewProps<"lab"> {
  /** The game as an undo would leave it. */
  readonly earlier: LabFolder | null;
  readonly place: LabPlace;
  readonly move: (changes: Partial<LabPlace>) => void;
  /** Opens a file with the cursor at a problem. */
  readonly visit: (position: Position) => void;
}
