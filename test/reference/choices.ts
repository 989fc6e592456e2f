// How each play makes a choice. A choice has the `side` that makes it, its `options`, and its `habit`,
// which is an index into them, or null to pick at random. `luck.best` picks for best play.

/** Gives the option picked for each of one choice, or of two that are made at once and in secret. */
export function decide({ play, luck }, choices) {
  const isBest = ({ side, options }) => play[side - 1] === "best" && options.length > 1;
  const thoughtful = choices.filter(isBest);
  // Best play picks first, so that it cannot know what the other pick comes to.
  const bestPicks = thoughtful.length > 0 ? luck.best(thoughtful) : [];
  return choices.map((choice) => {
    const { side, options, habit } = choice;
    const usual = play[side - 1] === "random" ? null : habit;
    return options[isBest(choice) ? bestPicks.shift() : (usual ?? luck.below(options.length))];
  });
}
