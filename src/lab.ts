export { type ErrorCode, type Position, type Problem, WhoWinsError } from "./core/error.js";
