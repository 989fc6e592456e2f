import type { HandFight, LabPlace } from "./content.js";

const MOST_EARLIER_FIGHTS = 20;

/** The fight that a person is playing at this place. Between two people `opponent` means nothing. */
export function handFightAt(place: LabPlace): HandFight {
  const { sides, seed, byHand, opponent, play, budget, picks } = place;
  const other = byHand[0] && byHand[1] ? "habit" : (opponent ?? play[byHand[0] ? 1 : 0]);
  return { sides, seed, byHand, opponent: other, budget, picks };
}

/**
 * The place after some changes, which lose no picks. A fight that is left, or cut short, joins the
 * earlier ones, and coming back to its sides, seed and plays takes it up again.
 */
export function moved(place: LabPlace, changes: Partial<LabPlace>): LabPlace {
  const next = { ...place, ...changes };
  const known = [handFightAt(place), ...place.earlierFights, ...(changes.earlierFights ?? [])];
  const picks = changes.picks ?? known.find((it) => startAlike(it, handFightAt(next)))?.picks ?? [];
  const all = [handFightAt({ ...next, picks }), ...known];
  const isCovered = (fight: HandFight, index: number): boolean =>
    all.some((it, at) => leadsTo(fight, it) && (at < index || !leadsTo(it, fight)));
  const earlier = all.filter(
    (it, index) => index > 0 && it.picks.length > 0 && !isCovered(it, index),
  );
  return { ...next, picks, earlierFights: earlier.slice(0, MOST_EARLIER_FIGHTS) };
}

function startAlike(one: HandFight, other: HandFight): boolean {
  const [first, second] = [one, other].map((it) =>
    JSON.stringify([
      it.sides,
      it.seed,
      it.byHand,
      it.opponent,
      it.opponent === "learned" && it.budget,
    ]),
  );
  return first === second;
}

function leadsTo(shorter: HandFight, longer: HandFight): boolean {
  return (
    startAlike(shorter, longer) && shorter.picks.every((pick, at) => pick === longer.picks[at])
  );
}
