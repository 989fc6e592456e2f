// npm runs a script in the package's folder, but the user's files are where `npm start` was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli.js");
