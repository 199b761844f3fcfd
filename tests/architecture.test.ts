import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

/** Each pure folder may import only itself, those before it, and the seeded random numbers. */
const PURE = ["board", "puzzles", "play", "classroom"];

function imports(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, name))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(/from "([^"]+)"/g)].map(([, target]) =>
        target.startsWith(".") ? relative(".", join(dirname(file), target)).replaceAll("\\", "/") : target,
      ),
    );
}

test.each(PURE)("src/%s imports only downwards, and no library or runtime", (folder) => {
  const allowed = [...PURE.slice(0, PURE.indexOf(folder) + 1).map((name) => `src/${name}/`)];
  expect(imports(`src/${folder}`).filter((target) => !allowed.some((prefix) => target.startsWith(prefix)))).toEqual([]);
});

test.each([
  ["src/puzzles/klotski", "src/puzzles/numbers"],
  ["src/puzzles/numbers", "src/puzzles/klotski"],
  ["views", "src/routes"],
  ["src/store", "src/routes"],
])("%s never imports %s", (folder, other) => {
  expect(imports(folder).filter((target) => target.startsWith(other))).toEqual([]);
});
