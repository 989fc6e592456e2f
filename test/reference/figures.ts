// What `odds` should say of a match, from the ways in which its fights end.
import { sum } from "./operators.js";
import { copyOf, Referee } from "./referee.js";
import { evaluate } from "./scripts.js";

const OUTCOMES = ["first", "second", "draw", "cap"];

/** Summons are left out. One whose wave never entered has all its health, but does not stand. */
function fightersOf(referee) {
  const { fighters } = referee.fight;
  const listed = [...fighters.keys()].filter((me) => fighters[me].wave !== null);
  const members = referee.waves.flat(2);
  const all = new Referee(referee.match, copyOf(referee.fight), null);
  all.setUp(listed.map((me, at) => [me, members[at]]).filter(([me]) => !fighters[me].now));
  return listed.map((me) => ({
    side: fighters[me].side,
    standing: referee.stands(me),
    health: Math.max(0, all.healthOf(me)),
    startHealth: Math.max(0, all.fight.fighters[me].start[referee.game.rulebook.health]),
  }));
}

export function endOf(referee) {
  const { outcome, ending, round, wavesIn, fighters } = referee.fight;
  const foe = fighters.findIndex(({ side }) => side === 2);
  const scope = { ...referee.scopeOf(0, foe), isMeasure: true };
  const measures = referee.classOf(0).measures.map((measure) => evaluate(scope, measure));
  const name = ending?.name;
  return { outcome, ending: name, rounds: round, wavesIn, measures, fighters: fightersOf(referee) };
}

function shareLeft({ fighters }, side: number) {
  const total = (key) => sum(fighters.map((it) => (it.side === side ? it[key] : 0)));
  return total("health") && Math.min(1, total("health") / total("startHealth"));
}

/** Each end has its `chance`, and what is left is the chance that the fight never ends. */
export function figuresOf({ game, waves }, ends) {
  const total = (value) => sum(ends.map((end) => end.chance * value(end)));
  const ended = total(() => 1);
  const mean = (value) => (ends.length > 0 ? total(value) / ended : null);
  const distinct = (value) => [...new Set(ends.map(value))];
  return {
    ...Object.fromEntries(OUTCOMES.map((name) => [name, total((end) => end.outcome === name)])),
    endless: 1 - ended,
    meanRounds: mean(({ rounds }) => rounds),
    margin: mean((end) => shareLeft(end, 1) - shareLeft(end, 2)),
    fighters: waves.flat(2).map((_, at) => ({
      standing: mean(({ fighters }) => fighters[at].standing),
      health: mean(({ fighters }) => fighters[at].health),
    })),
    measures: Object.fromEntries(
      game.rulebook.measures.map(({ name }, at) => {
        const chanceOf = (value) => [value, mean(({ measures }) => measures[at] === value)];
        const distribution = Object.fromEntries(distinct((end) => end.measures[at]).map(chanceOf));
        return [name, { mean: mean(({ measures }) => measures[at]), distribution }];
      }),
    ),
    endings: Object.fromEntries(
      distinct((end) => end.ending)
        .filter(Boolean)
        .map((name) => [name, total(({ ending }) => ending === name)]),
    ),
    // The ends do not say which waves enter a fight that never ends.
    ...(ended > 1 - 1e-10 && {
      waves: waves.map((ofSide, side) =>
        ofSide.map((_, wave) => total(({ wavesIn }) => wavesIn[side] > wave)),
      ),
    }),
  };
}
