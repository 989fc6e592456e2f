/** The most that may be left unresolved in an exact answer, leaving room for rounding under 1e-9. */
export const TOLERANCE = 9e-10;
/** The most that a score with secret picks may be out by, leaving room for rounding under 1e-6. */
export const SECRET_TOLERANCE = 9e-7;
/** The solver keeps going, while its budget lasts, until no more than this is left. */
export const NEGLIGIBLE = 1e-13;
