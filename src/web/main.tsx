import { render } from "preact";
import { steadyFocus } from "./input/focus.js";
import { watchGestures } from "./input/gesture.js";
import { openWorkspace } from "./sharing/address.js";
import { App } from "./shell/app.js";

openWorkspace().then((workspace) => {
  watchGestures();
  steadyFocus();
  render(<App workspace={workspace} />, document.getElementById("app") as Element);
});
