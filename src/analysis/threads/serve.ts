import { WhoWinsError } from "../../core/error.js";
import { finish } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import type { Order, Reply } from "../runner/messages.js";
import { TASKS } from "./tasks.js";

/** All that a helper thread does: it passes each order to the function that this returns. */
export function serve(reply: (reply: Reply) => void): (order: Order) => void {
  let game: Game;
  reply({ kind: "ready" });
  return (order) => {
    try {
      // Compiled code is kept by rulebook, so the same rulebook must stay the same object.
      game = order.game ? { ...order.game, rulebook: order.rulebook ?? game.rulebook } : game;
      const task = TASKS.find(({ name }) => name === order.task);
      if (!task) {
        throw new Error(`The task "${order.task}" is not in TASKS.`);
      }
      reply({ kind: "done", output: finish(task.run(game, order.input)) });
    } catch (error) {
      reply(
        error instanceof WhoWinsError
          ? { kind: "refused", code: error.code, problems: error.problems }
          : { kind: "crashed", error },
      );
    }
  };
}
