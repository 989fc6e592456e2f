import type { JSX } from "preact";
import {
  ALL_PLAYS,
  AUTOMATIC_PLAYS,
  isByHabit,
  type Play,
  type Plays,
} from "../../../core/play.js";
import type { LabPlace } from "../../work/content.js";
import type { LabProps } from "../../work/lab-props.js";

const TITLES: Readonly<Record<Play, string>> = {
  habit: "By habit",
  random: "At random",
  best: "Best play",
  me: "Me, by hand",
};

/** Only in Fight can a person play. */
export function playsIn({ question, play, byHand }: LabPlace): Plays {
  const playOf = (side: 0 | 1): Play => (question === "fight" && byHand[side] ? "me" : play[side]);
  return [playOf(0), playOf(1)];
}

/** How each side makes its choices. Rules without any have no use for it, unless it is set. */
export function PlayPickers(props: LabProps & { hasChoices: boolean }): JSX.Element | null {
  const { place, move, hasChoices } = props;
  const plays = playsIn(place);
  const isFight = place.question === "fight";
  const offered: readonly Play[] = isFight ? ALL_PLAYS : AUTOMATIC_PLAYS;
  const set = (side: 0 | 1, chosen: Play): void => {
    const play: LabPlace["play"] = [...place.play];
    const byHand: LabPlace["byHand"] = [...place.byHand];
    byHand[side] = isFight ? chosen === "me" : byHand[side];
    play[side] = chosen === "me" ? play[side] : chosen;
    move({ play, byHand });
  };
  return !hasChoices && isByHabit(plays) ? null : (
    <div class="plays">
      {([0, 1] as const).map((side) => (
        <label key={side} class={`side-${side + 1}`}>
          <span class="aside">{side === 0 ? "First" : "Second"} plays</span>
          <select
            class="button"
            value={plays[side]}
            onChange={({ currentTarget }) => set(side, currentTarget.value as Play)}
          >
            {offered.map((play) => (
              <option key={play} value={play}>
                {TITLES[play]}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
