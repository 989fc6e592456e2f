import type { JSX } from "preact";
import {
  ALL_PLAYS,
  AUTOMATIC_PLAYS,
  hasLearnedPlay,
  isByHabit,
  type Play,
  type Plays,
} from "../../../core/play.js";
import { Segments } from "../../parts/choices.js";
import type { LabPlace } from "../../saved/content.js";
import { handFightAt } from "../../saved/hand-fights.js";
import type { LabProps } from "../../saved/lab-props.js";

export const PLAY_TITLES: Readonly<Record<Play, string>> = {
  habit: "By habit",
  random: "At random",
  best: "Best play",
  learned: "Learned play",
  me: "Me, by hand",
};

const BUDGETS = [0.1, 0.25, 1, 4, 16];

/** Only in Fight can a person play, and that fight keeps its plays whatever the other answers use. */
export function playsIn(place: LabPlace): Plays {
  const { byHand, opponent } = handFightAt(place);
  return place.question === "fight" && byHand.includes(true)
    ? [byHand[0] ? "me" : opponent, byHand[1] ? "me" : opponent]
    : place.play;
}

/** The changes that give a side a play. */
function withPlay(place: LabPlace, side: 0 | 1, chosen: Play): Partial<LabPlace> {
  const plays = playsIn(place).with(side, chosen);
  // Best play and learned play cannot meet, so the other side follows.
  const clashes = plays.includes("best") && plays.includes("learned");
  const [first, second] = clashes ? [chosen, chosen] : plays;
  const isFight = place.question === "fight";
  if (first !== "me" && second !== "me") {
    const { byHand, opponent } = handFightAt(place);
    return { play: [first, second], opponent, byHand: isFight ? [false, false] : byHand };
  }
  const opponent = [first, second].find((play) => play !== "me");
  return { byHand: [first === "me", second === "me"], opponent };
}

/** How each side makes its choices. Rules without any have no use for it, unless it is set. */
export function PlayPickers(props: LabProps & { hasChoices: boolean }): JSX.Element | null {
  const { place, move, hasChoices } = props;
  const plays = playsIn(place);
  const offered: readonly Play[] = place.question === "fight" ? ALL_PLAYS : AUTOMATIC_PLAYS;
  return !hasChoices && isByHabit(plays) ? null : (
    <div class="plays">
      {([0, 1] as const).map((side) => (
        <label key={side} class={`side-${side + 1}`}>
          <span class="aside">{side === 0 ? "First" : "Second"} plays</span>
          <select
            class="button"
            value={plays[side]}
            onChange={({ currentTarget }) =>
              move(withPlay(place, side, currentTarget.value as Play))
            }
          >
            {offered.map((play) => (
              <option key={play} value={play}>
                {PLAY_TITLES[play]}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

/** Advice turns to learned play by itself, and a goal can ask for it. */
export function mayPractise(place: LabPlace): boolean {
  return ["advice", "goals"].includes(place.question) || hasLearnedPlay(playsIn(place));
}

/** How long learned play practises, as `--budget` does. */
export function PracticePicker(props: LabProps & { hasChoices: boolean }): JSX.Element | null {
  const { place, move, hasChoices } = props;
  return !(mayPractise(place) && (hasChoices || place.budget !== 1)) ? null : (
    <div class="cluster">
      <span class="aside">Budget of practice, for learned play</span>
      <Segments
        label="Budget of practice"
        options={BUDGETS.map((times) => `${times}×`)}
        value={`${place.budget}×`}
        onChange={(times) => move({ budget: Number.parseFloat(times) })}
      />
    </div>
  );
}
