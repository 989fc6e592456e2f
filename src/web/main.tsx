import { render } from "preact";
import { steadyFocus } from "./parts/focus.js";
import { watchGestures } from "./parts/gesture.js";
import { App } from "./shell/app.js";
import { openWorkspace } from "./work/address.js";

openWorkspace().then((workspace) => {
  watchGestures();
  steadyFocus();
  render(<App workspace={workspace} />, document.getElementById("app") as Element);
});
