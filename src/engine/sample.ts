export { sample } from "./play/sample.js";
