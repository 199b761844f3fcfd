import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_ASSETS } from "../../src/server/paths.ts";
import { AFTER_BASELINE } from "../support/newer-features.ts";

// The type check keeps newer JavaScript out of our own code. It knows nothing of the DOM's versions, or of htmx's code.

/** The first is supplied by baseline.ts. htmx tests for the others, or catches their failure. */
const GUARDED = [
  "AbortSignal.timeout",
  "Element.prototype.moveBefore",
  "Document.prototype.startViewTransition",
  "Document.prototype.adoptedStyleSheets",
  "Document.parseHTMLUnsafe",
  "navigation",
];

const SCRIPTS = readdirSync(BUILT_ASSETS).filter((name) => name.endsWith(".js"));

test.each(SCRIPTS)("%s names nothing that the oldest browsers with script lack", (name) => {
  const code = readFileSync(join(BUILT_ASSETS, name), "utf8");
  const isNamed = (path) => new RegExp(`${path.replace(/^\w+\.prototype/, "").replace(".", "\\.")}\\b`).test(code);
  expect(AFTER_BASELINE.filter((path) => !GUARDED.includes(path) && isNamed(path))).toEqual([]);
  // Safari has lookbehind only from 16.4.
  expect(code.match(/\(\?<[=!]/g)).toBeNull();
});
