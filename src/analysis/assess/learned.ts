import type { Gain } from "../../engine/learn/comparison.js";
import { exploit, type Practice } from "../../engine/learn/learn.js";
import type { Learnt } from "../../engine/learn/network/policy.js";
import type { Match } from "../../engine/lineup.js";
import { FighterTable } from "../../engine/play/fighter-table.js";
import type { Task } from "../runner/task.js";
import type { Method } from "./method.js";

/** The share of the usual practice for an edited match, or for one match of many. */
const BRIEF = 1 / 4;

export function practiceOf({ budget, share, from, only }: Method): Practice {
  return { budget: budget * (from || share < 1 ? BRIEF : 1), from, only };
}

/** For edits of a match: each starts from what was learnt of it, if anything was, and practises again. */
export function methodFrom(learnt: Learnt | undefined, method: Method): Method {
  return { ...method, learnt: undefined, from: learnt?.practised };
}

/** What a fresh learner gains against one side, where both learn. */
export const EXPLOIT: Task<{ match: Match; method: Method; learnt: Learnt; side: 0 | 1 }, Gain> = {
  name: "exploit",
  run: (game, { match, method, learnt, side }) =>
    exploit(FighterTable.forMatch(game, match, method.seed).simulator, learnt, side, method.budget),
};
