import type { JSX } from "preact";
import { counted } from "../../../core/text.js";
import type { HandFight } from "../../saved/content.js";
import type { LabProps } from "../../saved/lab-props.js";
import { PLAY_TITLES } from "./play-pickers.js";

/** The fights that were played by hand and then left. Each can be taken up again. */
export function EarlierFights({ place: { earlierFights }, move }: LabProps): JSX.Element | null {
  return earlierFights.length === 0 ? null : (
    <details class="stack" tabIndex={-1}>
      <summary>Earlier fights by hand ({earlierFights.length})</summary>
      <div class="entries">
        {earlierFights.map((fight, index) => (
          <button key={index} type="button" class="entry" data-once onClick={() => move(fight)}>
            <strong>Go back to your {counted(fight.picks.length, "pick")}</strong>{" "}
            <span class="aside">{tellStart(fight)}</span>
          </button>
        ))}
      </div>
    </details>
  );
}

/** "Ann (me, by hand) against Bob (best play), seed 1". */
function tellStart({ sides, byHand, opponent, seed }: HandFight): string {
  const [first, second] = ["The first fighter", "the second fighter"].map(
    (usual, side) =>
      `${sides[side] || usual} (${PLAY_TITLES[byHand[side] ? "me" : opponent].toLowerCase()})`,
  );
  return `${first} against ${second}, seed ${seed}`;
}
