import { WhoWinsError } from "../../core/error.js";
import { finish } from "../../engine/work.js";
import type { Game } from "../../rules/model.js";
import type { PoolJobMessage, ThreadReply } from "../runner/messages.js";
import { TASKS } from "./tasks.js";

/** All that a pool thread does: it passes each message to the function that this returns. */
export function serve(reply: (reply: ThreadReply) => void): (message: PoolJobMessage) => void {
  let game: Game;
  reply({ kind: "ready" });
  return (message) => {
    try {
      // Compiled code is kept by rulebook, so the same rulebook must stay the same object.
      game = message.game ? { ...message.game, rulebook: message.rulebook ?? game.rulebook } : game;
      const task = TASKS.find(({ name }) => name === message.task);
      if (!task) {
        throw new Error(`The task "${message.task}" is not in TASKS.`);
      }
      reply({ kind: "done", output: finish(task.run(game, message.input)) });
    } catch (error) {
      reply(
        error instanceof WhoWinsError
          ? { kind: "refused", code: error.code, problems: error.problems }
          : { kind: "crashed", error },
      );
    }
  };
}
