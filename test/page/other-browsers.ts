// Playwright drives only its own builds of Firefox and WebKit. These drive the ones that Debian ships.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished, vi } from "vitest";

const WINDOW = { width: 1280, height: 900 };

export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse at a point, and lets it go this far to the right. */
  press(x: number, y: number, across: number): Promise<unknown>;
  /** Holds the keys down in turn, and then lets them go. */
  chord(...keys: string[]): Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const { launch } = await import("puppeteer-core");
  const executablePath = process.env.WHOWINS_FIREFOX ?? "/usr/bin/firefox-esr";
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: WINDOW });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async press(x, y, across) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + across, y);
      await page.mouse.up();
    },
    async chord(...keys) {
      for (const key of keys) {
        await page.keyboard.down(key);
      }
      for (const key of keys.toReversed()) {
        await page.keyboard.up(key);
      }
    },
  };
}

/** How the W3C's WebDriver writes the keys that are no letter. */
const KEY_CODES = { Control: "\ue009", Tab: "\ue004", Enter: "\ue006", End: "\ue010" };

export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  onTestFinished(() => void server.kill());
  const send = async (path: string, body?: object) => {
    const request = { method: body ? "POST" : "DELETE", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${value.error}: ${value.message}`);
    }
    return value;
  };
  const { sessionId } = await vi.waitFor(() => send("", { capabilities: {} }), 60_000);
  onTestFinished(() => send(`/${sessionId}`));
  const command = (name: string, body: object = {}) => send(`/${sessionId}/${name}`, body);
  const act = (type: string, actions: object[]) =>
    command("actions", { actions: [{ id: type, type, actions }] });
  await command("window/rect", WINDOW);
  return {
    open: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    press: (x, y, across) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", x: x + across, y },
        { type: "pointerUp", button: 0 },
      ]),
    chord: (...keys) =>
      act("key", [
        ...keys.map((key) => ({ type: "keyDown", value: KEY_CODES[key] ?? key })),
        ...keys.toReversed().map((key) => ({ type: "keyUp", value: KEY_CODES[key] ?? key })),
      ]),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
