interface Ranked {
  readonly score: number;
  readonly measures?: readonly { readonly name: string; readonly mean: number | null }[];
}

/** The highest mean of the measure with this name first, and any without one last. The score settles the rest. */
export function rankedBy<Each extends Ranked>(all: readonly Each[], by: string | null): Each[] {
  const meanOf = ({ measures }: Each): number =>
    measures?.find(({ name }) => name === by)?.mean ?? -Infinity;
  return all.toSorted((a, b) => meanOf(b) - meanOf(a) || b.score - a.score);
}
