export * from "../../rules/folder/folder.js";
