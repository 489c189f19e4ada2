import { execSync } from "node:child_process";
import { Builder, By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { ROUND, expect, test } from "./support/app.js";

const onPath = (names) => execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

test("a round is won in Firefox", async ({ host }) => {
  // geckodriver finds Firefox by itself, unless FIREFOX says where it is.
  const options = new firefox.Options().addArguments("-headless");
  if (process.env.FIREFOX) options.setBinary(process.env.FIREFOX);
  const service = new firefox.ServiceBuilder(onPath(["geckodriver"]));
  const driver = await new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
  try {
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), 30_000);
    await driver.get(`${host.origin}/school/maths%20club/${ROUND}&help=none`);
    await find('[data-square="15"]').click();
    await driver.findElement(By.xpath("//button[.='Find the Key']")).click();
    expect(await find("[data-outcome]").getAttribute("data-outcome")).toBe("won");
  } finally {
    await driver.quit();
  }
});
