import { readdirSync, readFileSync } from "node:fs";

/** The licences of packages that the build copies in, each under its package's name. */
export function licencesOf(packages) {
  return packages
    .map((name) => {
      const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
      return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
    })
    .join("\n");
}
