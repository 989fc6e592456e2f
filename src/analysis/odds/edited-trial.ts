import { hasLearnedPlay } from "../../core/play.js";
import { copiesOn, countedSide } from "../../rules/game/match-copies.js";
import { editedStats, type TargetEdit } from "../../rules/game/target.js";
import type { Game, Side } from "../../rules/model.js";
import { assess, type Trial } from "../assess/assess.js";
import { methodFrom } from "../assess/learned.js";
import type { Method } from "../assess/method.js";
import { reaches } from "../match.js";
import type { Runner } from "../runner/runner.js";

/** The match as it would be after these edits of the game, and of its own copies. */
export function editedTrial(game: Game, match: Trial, edits: readonly TargetEdit[]): Trial {
  return edits.reduce((trial, edit) => withEdit(game, trial, edit), match);
}

/** Under `learned`, this practises the match itself, and each of its edits then starts from what was learnt. */
export async function methodForEdits(
  runner: Runner,
  game: Game,
  match: Trial,
  method: Method,
): Promise<Method> {
  if (!hasLearnedPlay(match.plays)) {
    return method;
  }
  const inFull = { ...method, share: 1, samples: 1, precision: null };
  const [{ learnt }] = await assess(runner, game, [match], inFull);
  return methodFrom(learnt, method);
}

function withEdit(game: Game, trial: Trial, { target, to }: TargetEdit): Trial {
  switch (target.kind) {
    case "constant": {
      const constants = (trial.constants ?? game.constants).with(target.index, Number(to));
      return { ...trial, constants };
    }
    case "cell":
      return { ...trial, cells: [...(trial.cells ?? []), { ...target, to }] };
    case "stat": {
      const edit = ({ name, members }: Side): Side => ({
        name,
        members: members.map((member) =>
          reaches(member, target.row, target.stat)
            ? { ...member, stats: editedStats(member.stats, target, to) }
            : member,
        ),
      });
      return { ...trial, first: edit(trial.first), second: edit(trial.second) };
    }
    case "copies": {
      const key = countedSide(game, trial, target.row);
      return { ...trial, [key]: withCopiesOn(trial[key], target.row, Number(to)) };
    }
  }
}

/** Its name then has "xN" for the count. */
function withCopiesOn(side: Side, row: number, copies: number): Side {
  const place = side.members.findIndex((member) => member.row === row);
  const member = side.members[place];
  const from = side.name.indexOf(member.name);
  const rest = side.name.slice(from).replace(` x${copiesOn(side, row)}`, " xN");
  const others = side.members.filter((it) => it.row !== row || it.summonedAs !== undefined);
  return {
    name: side.name.slice(0, from) + rest,
    members: others.toSpliced(place, 0, ...Array.from({ length: copies }, () => member)),
  };
}
