// The scripts' checks of their tools. Each program is a shell function here, and no installer works.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inProject } from "./support/app.js";
import { test } from "./support/hosting.js";

function withTools(folder, commands) {
  const installers = ["conda_install", "apt_install", "brew_install", "cargo_install", "curl", "rustup", "npx"].map(
    (name) => `${name}() { return 1; }`,
  );
  const script = ["set -euo pipefail", '. "$1"', ...installers, commands].join("\n");
  return spawnSync("bash", ["-c", script, "bash", inProject("scripts/lib/tools.sh")], {
    encoding: "utf8",
    env: { PATH: process.env.PATH, CHESSBOARD_TOOLS: folder },
  });
}

for (const [program, old, recent, need, advice] of [
  [
    "rustc",
    "rustc 1.75.0 (82e1608df 2023-12-21)",
    "rustc 1.100.0",
    "has_wasm_target() { true; }; need_rust",
    "Rust 1.88 or later",
  ],
  ["trunk", "trunk 0.21.9", "trunk 0.22.0", "need_trunk", "Trunk 0.21.14 or later"],
  ["node", "v18.19.1", "v22.1.0", "apt_install() { true; }; cmp() { true; }; need_node", "Node.js 20 or later"],
]) {
  test(`an old ${program} is named, and a recent one is used`, ({ newFolder }) => {
    const [refused, accepted] = [old, recent].map((version) =>
      withTools(newFolder(), `${program}() { echo "${version}"; }; ${need}`),
    );
    expect([refused.status, accepted.status]).toEqual([1, 0]);
    expect(refused.stderr).toContain(advice);
  });
}

test("a stub that starts a snap is not taken for a browser", ({ newFolder }) => {
  const folder = newFolder();
  writeFileSync(join(folder, "real"), "#!/bin/sh\necho 1.0\n", { mode: 0o755 });
  writeFileSync(join(folder, "stub"), "#!/bin/sh\n[ -x /snap/bin/chromium ] || echo 1.0\n", { mode: 0o755 });
  expect(["real", "stub"].map((name) => withTools(folder, `is_usable "$TOOLS/${name}"`).status)).toEqual([0, 1]);
  expect(withTools(folder, "is_usable() { false; }; need_chromium").stderr).toContain("not a snap");
});

test("the hint for plain Trunk names the scripts' own rustup", ({ newFolder }) => {
  const folder = newFolder();
  mkdirSync(join(folder, "rustup"));
  expect(withTools(folder, 'eval "$(tools_environment)"; printenv RUSTUP_HOME').stdout.trim()).toBe(
    join(folder, "rustup"),
  );
});

test("with Homebrew, chromedriver comes from Chrome for Testing, in the browser's version", ({ newFolder }) => {
  const folder = newFolder();
  writeFileSync(join(folder, "chrome"), "#!/bin/sh\necho Google Chrome 141.0.7390.54\n", { mode: 0o755 });
  writeFileSync(join(folder, "driver 141"), "#!/bin/sh\necho ChromeDriver 141\n", { mode: 0o755 });
  const commands = [
    'is_usable() { [ "$1" = "$CHROMIUM" ] || [ -x "$TOOLS/links/$1" ]; }',
    'brew_install() { echo "brew $*"; return 1; }',
    'npx() { [ "$4" = chromedriver@141 ] && echo "chromedriver@141.0.7390.78 $TOOLS/driver 141"; }',
    'CHROMIUM="$TOOLS/chrome"; need_chromium; chromedriver --version',
  ];
  expect(withTools(folder, commands.join("\n")).stdout).toBe("ChromeDriver 141\n");
});
