import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHROMIUM } from "../support/needs.ts";

const FLAGS = [
  "--force-renderer-accessibility",
  "--no-sandbox",
  // Hides the warning about the sandbox, which Orca would read.
  "--test-type",
  "--no-first-run",
  "--start-maximized",
  "--disable-gpu",
  "--password-store=basic",
  "--disable-background-networking",
  "--disable-component-update",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
const [ALLOW, BLOCK] = [1, 2];

/** Opens a window with a new profile. */
export function startChromium(desktop, url, { script }) {
  const profile = mkdtempSync(join(desktop.home, "chromium-"));
  const preferences = { profile: { default_content_setting_values: { javascript: script ? ALLOW : BLOCK } } };
  mkdirSync(join(profile, "Default"));
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(preferences));
  return desktop.launch(CHROMIUM, [...FLAGS, `--user-data-dir=${profile}`, url], {
    TMPDIR: desktop.home,
    ACCESSIBILITY_ENABLED: "1",
  });
}
