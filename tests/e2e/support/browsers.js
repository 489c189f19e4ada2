// Firefox and WebKit, which Playwright cannot drive as they are installed, behind one small interface.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { expect, inProject } from "./app.js";

export const waitFor = (browser, selector) =>
  expect
    .poll(() => browser.run(`return document.querySelector(${JSON.stringify(selector)}) !== null`), {
      message: selector,
      timeout: 60_000,
    })
    .toBe(true);

export async function withFirefox(preferences, use) {
  // geckodriver finds Firefox by itself, unless FIREFOX says where it is.
  const options = new firefox.Options().addArguments("-headless", "--width=1280", "--height=900");
  if (process.env.FIREFOX) options.setBinary(process.env.FIREFOX);
  for (const [name, value] of Object.entries(preferences)) options.setPreference(name, value);
  const service = new firefox.ServiceBuilder(execSync("command -v geckodriver", { encoding: "utf8" }).trim());
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(service)
    .build();
  try {
    await use({
      driver,
      visit: (address) => driver.get(address),
      run: (body) => driver.executeScript(body),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
      printOnA4: async (orientation = "portrait") =>
        Buffer.from(await driver.printPage({ width: 21, height: 29.7, orientation }), "base64"),
    });
  } finally {
    await driver.quit();
  }
}

export async function withWebKit(use) {
  const env = { ...process.env, LC_ALL: "C.UTF-8", GTK_PRINT_BACKENDS: "file", NO_AT_BRIDGE: "1", GDK_BACKEND: "x11" };
  const command = [
    "--auto-servernum",
    "--server-args=-screen 0 1400x1000x24",
    "/usr/bin/python3",
    inProject("tests/e2e/support/webkit.py"),
  ];
  const child = spawn("xvfb-run", command, { env });
  const closed = once(child, "exit");
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (...request) => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    let line;
    // xvfb-run may mix WebKit's warnings into the replies.
    while (!(line = await replies.next()).done && !line.value.startsWith('{"value"')) log += `${line.value}\n`;
    if (line.done) throw new Error(`WebKit stopped. ${log}`);
    const { value, error } = JSON.parse(line.value);
    if (error) throw new Error(error);
    return value;
  };
  try {
    await use({
      visit: (address, zoom = 1) => ask("visit", address, zoom),
      reload: () => ask("reload"),
      run: (body) => ask("run", body),
      screenshot: async () => {
        await ask("run", "for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame)");
        return Buffer.from(await ask("screenshot"), "base64");
      },
      print: (path, inches) => ask("print", path, ...inches).then(() => readFileSync(path)),
    });
  } finally {
    child.stdin.end();
    await closed;
  }
}
