import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUS_LAUNCHER } from "./packages.ts";

const SETTINGS = {
  general: { enableKeyEcho: false, sayAllOnLoad: false, enableBraille: false, enableSound: false },
  profiles: { default: { profile: ["Default", "default"] } },
  pronunciations: {},
  keybindings: {},
};

const QUIET_MS = 400;
const LONGEST_SETTLING_MS = 3000;

/** Orca runs this when it starts. Without it, the log is written late, in blocks. */
const UNBUFFER_LOG = "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n";

/**
 * Starts Orca, and reads its speech from its debug log. There is no synthesiser, so a phrase that a later one would cut
 * short still counts as spoken. Orca refuses to start if this user is already running one.
 */
export async function startOrca(desktop) {
  const folder = join(desktop.home, ".local/share/orca");
  const log = join(folder, "debug.log");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "user-settings.conf"), JSON.stringify(SETTINGS));
  writeFileSync(join(folder, "orca-customizations.py"), UNBUFFER_LOG);
  writeFileSync(log, "");

  const bus = desktop.launch(BUS_LAUNCHER, ["--launch-immediately", "--a11y=1", "--screen-reader=1"]);
  await bus.until("the accessibility bus", () => existsSync(join(desktop.home, "at-spi")));
  const { until } = desktop.launch("orca", ["--debug-file", log], { SPEECHD_CMD: "/bin/false" });
  /** Every phrase so far. */
  const spoken = () =>
    [...readFileSync(log, "utf8").matchAll(/SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{|\[|None)/g)]
      .map(([, phrase]) => phrase.trim())
      .filter(Boolean);
  await until("its greeting", () => spoken().includes("Screen reader on."));

  /** Waits until Orca has stopped logging events. A page that keeps changing never allows that, so the wait has a limit. */
  function settle() {
    const limit = Date.now() + LONGEST_SETTLING_MS;
    return until("a quiet moment", () => Date.now() > Math.min(limit, statSync(log).mtimeMs + QUIET_MS));
  }
  return { spoken, until, settle };
}
