import { DESKTOP_PROGRAMS } from "../support/desktop.ts";
import { CHROMIUM } from "../support/needs.ts";

export const BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher";

/** A program from each Debian package that is needed. */
export const PROGRAMS = {
  ...DESKTOP_PROGRAMS,
  orca: "/usr/bin/orca",
  xdotool: "/usr/bin/xdotool",
  "at-spi2-core": BUS_LAUNCHER,
  "x11-xkb-utils": "/usr/bin/xkbcomp",
  procps: "/usr/bin/pgrep",
  chromium: CHROMIUM ?? "",
};
