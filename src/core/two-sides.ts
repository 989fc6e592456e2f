/** What can be asked instead of a fight among three sides or more. */
export const TWO_SIDES: string =
  'A fight has two sides, and each may be a team, as in "A, B" and "C", or come in waves, as in "B then C". ' +
  "To compare three or more, a tournament plays each against each.";
