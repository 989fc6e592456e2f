import { render } from "preact";
import { App } from "./shell/app.js";
import { openDesk } from "./work/desk.js";

openDesk().then((desk) => render(<App desk={desk} />, document.getElementById("app") as Element));
