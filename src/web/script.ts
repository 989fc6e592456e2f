// The page and its workers run one script, so that all they share is in the page's file once.
if (typeof document === "undefined") {
  import("./jobs/worker.js");
} else {
  import("./main.js");
}
