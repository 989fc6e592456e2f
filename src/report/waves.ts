import type { MatchOdds } from "../analysis/odds/odds.js";
import { shortList } from "../core/text.js";
import { percent } from "./figures.js";

export interface WaveRow {
  readonly side: 1 | 2;
  /** Such as "Wave 2: Wolf and Bear". */
  readonly label: string;
  readonly chance: number;
  /** The chance in words, with its interval if it was sampled. */
  readonly enters: string;
}

/** Each side's waves after its first. */
export function waveRows({ waves, waveIntervals, fighters, dice }: MatchOdds): WaveRow[] {
  return ([1, 2] as const).flatMap((side) =>
    waves[side - 1]
      .map((chance, index) => {
        const members = fighters.filter((it) => it.side === side && it.wave === index + 1);
        const names = shortList(
          members.map(({ name }) => name),
          "and",
        );
        const interval = waveIntervals?.[side - 1][index].map(percent).join(" to ");
        const figure = interval ? `${percent(chance)} (${interval})` : percent(chance);
        const enters = dice ? figure : chance > 0 ? "yes" : "no";
        return { side, label: `Wave ${index + 1}: ${names}`, chance, enters };
      })
      .slice(1),
  );
}
