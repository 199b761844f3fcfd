import { existsSync } from "node:fs";
import { CHROMIUM } from "../support/needs.ts";

export const BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher";

/** A program from each Debian package that is needed. */
const PROGRAMS = {
  orca: "/usr/bin/orca",
  xvfb: "/usr/bin/Xvfb",
  xdotool: "/usr/bin/xdotool",
  openbox: "/usr/bin/openbox",
  dbus: "/usr/bin/dbus-daemon",
  "at-spi2-core": BUS_LAUNCHER,
  "x11-xkb-utils": "/usr/bin/xkbcomp",
  procps: "/usr/bin/pgrep",
  chromium: CHROMIUM ?? "",
};

export function missingPackages() {
  return Object.keys(PROGRAMS).filter((name) => !existsSync(PROGRAMS[name]));
}
