export type { Simulator as Bout } from "./simulator.js";
