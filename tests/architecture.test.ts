import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

const FILES = ["src", "views"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name).replaceAll("\\", "/")))
  .filter((file) => /\.tsx?$/.test(file));

const source = (file) => readFileSync(file, "utf8");
const within = (file, prefixes) => prefixes.some((prefix) => file.startsWith(prefix));
const IMPORTS = new Map(
  FILES.map((file) => [
    file,
    [...source(file).matchAll(/(?:from |import\(?\s?)"([^"]+)"/g)].map(([, target]) =>
      target.startsWith(".") ? relative(".", join(dirname(file), target)).replaceAll("\\", "/") : target,
    ),
  ]),
);

/** Every import from these files that `forbidden` picks out. */
function offending(files, forbidden) {
  expect(files.length).toBeGreaterThan(0);
  return files.flatMap((file) =>
    IMPORTS.get(file).flatMap((target) => (forbidden(target) ? `${file} → ${target}` : [])),
  );
}
const filesIn = (folder) => FILES.filter((file) => file.startsWith(`${folder}/`));

/** Each pure folder may import only itself and those before it. */
const PURE = ["src/board/", "src/puzzles/", "src/play/", "src/learning/", "src/classroom/", "src/racing/"];

test.each(PURE)("%s imports only downwards, and no library or runtime", (folder) => {
  const allowed = PURE.slice(0, PURE.indexOf(folder) + 1);
  expect(offending(filesIn(folder.slice(0, -1)), (target) => !within(target, allowed))).toEqual([]);
});

test.each([
  ["src/puzzles/klotski", ["src/puzzles/numbers"]],
  ["src/puzzles/numbers", ["src/puzzles/klotski"]],
  ["src/store", ["src/actions", "src/web", "src/i18n", "views", "hono"]],
  ["src/solving", ["src/actions", "src/web", "src/i18n", "views", "hono"]],
  ["src/actions", ["src/web", "src/i18n", "views", "hono"]],
  ["views", ["src/web", "src/actions", "src/store", "src/solving"]],
  ["src/web/routes", ["src/store", "src/solving"]],
  ["src/client", ["src/web", "src/actions", "src/store", "src/solving", "views"]],
])("%s never imports %j", (folder, others) => {
  expect(offending(filesIn(folder), (target) => within(target, others))).toEqual([]);
});

const MAY_NAME_A_PUZZLE = [
  ...["klotski", "numbers"].flatMap((kind) => [`src/puzzles/${kind}/`, `views/menus/${kind}/`]),
  "src/puzzles/registry/",
  "src/web/routes/menus/",
  "src/tools/",
];

test("only the registry, a puzzle's own menu and the tools name a puzzle", () => {
  const shared = FILES.filter((file) => !within(file, MAY_NAME_A_PUZZLE));
  expect(offending(shared, (target) => /\/(klotski|numbers)\//.test(target))).toEqual([]);
  const spelling = /["'`/.](klotski|numbers)\b/;
  const code = (file) => source(file).replace(/\/\*.*?\*\/|\/\/ .*?$/gms, "");
  expect(shared.filter((file) => !file.startsWith("src/i18n/") && spelling.test(code(file)))).toEqual([]);
});

test("the play loop reads a game's policy, and never asks for its kind of occasion", () => {
  const loop = FILES.filter((file) =>
    within(file, ["src/play/", "src/actions/games/", "src/actions/coach/", "views/play/"]),
  );
  const asking = loop.filter((file) => /occasion\.kind/.test(source(file)));
  expect(asking.sort()).toEqual(["src/actions/games/supervisors.ts", "src/play/occasion.ts"]);
});

test("no file imports itself by way of others, even for a type", () => {
  const finished = new Set();
  const visit = (file, path) => {
    expect(path, `a circle through ${file}`).not.toContain(file);
    if (!finished.has(file)) for (const target of IMPORTS.get(file) ?? []) visit(target, [...path, file]);
    finished.add(file);
  };
  for (const file of FILES) visit(file, []);
});

test("the roots of src/ and views/ hold only the entry points", () => {
  expect(FILES.filter((file) => file.split("/").length === 2).sort()).toEqual(["src/launcher.ts", "src/main.ts"]);
});

test("every file among the routes exports one sub-app, and nothing else", () => {
  const exported = (file) => [...source(file).matchAll(/^export \w+ (\w+)/gm)].map(([, name]) => name).join();
  expect(filesIn("src/web/routes").filter((file) => !/^\w+Routes$/.test(exported(file)))).toEqual([]);
});

test("markup is JSX, apart from the board's cells", () => {
  const usingStrings = offending(filesIn("views"), (target) => /^hono\/(utils\/)?html$/.test(target));
  expect(usingStrings.filter((line) => !line.startsWith("views/board/"))).toEqual([]);
});
