import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { stop } from "esbuild";
import { strToU8, type Zippable, type ZippableFile, zipSync } from "fflate";
import { ROOT } from "../../server/paths.ts";
import { buildAssets } from "../assets.ts";
import { bundleServer } from "../bundle.ts";
import { fetchDeno } from "./deno.ts";
import { licences } from "./licences.ts";

// Builds a zip for each system, or for those named: npm run zips -- linux
// A zip holds a start file, a read-me and the folder app/, which is laid out as the package is.

interface System {
  /** The start file's name in the zip, and its source in this folder. */
  start: [name: string, source: string];
  /** For each processor: Deno's package, its name in app/, and better-sqlite3's prebuilt binary. */
  builds: { deno: string; as: string; sqlite: string }[];
}

const SYSTEMS: Record<string, System> = {
  windows: {
    start: ["Start Huarongdao.cmd", "start.cmd"],
    builds: [{ deno: "@deno/win32-x64", as: "deno.exe", sqlite: "win32-x64" }],
  },
  macos: {
    start: ["Start Huarongdao.command", "start.sh"],
    builds: [
      { deno: "@deno/darwin-arm64", as: "Darwin-arm64/deno", sqlite: "darwin-arm64" },
      { deno: "@deno/darwin-x64", as: "Darwin-x86_64/deno", sqlite: "darwin-x64" },
    ],
  },
  linux: {
    start: ["start.sh", "start.sh"],
    builds: [{ deno: "@deno/linux-x64-glibc", as: "Linux-x86_64/deno", sqlite: "linux-x64" }],
  },
};

const SQLITE = "node_modules/better-sqlite3";
const UNIX = 3;
/** Old versions of Notepad need this to read Chinese. */
const BYTE_ORDER_MARK = "\ufeff";

/** A zip keeps a file's Unix mode in the upper half of its attributes. */
const withMode = (bytes: Uint8Array, mode: number): ZippableFile => [bytes, { os: UNIX, attrs: mode * 0x10000 }];
const plain = (bytes: Uint8Array) => withMode(bytes, 0o100644);
const executable = (bytes: Uint8Array) => withMode(bytes, 0o100755);

const lines = (text: string, ending: string) => strToU8(text.replace(/\r?\n/g, ending));
const ownText = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");

function filesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => statSync(join(ROOT, path)).isFile());
}

function contents({ start: [name, source], builds }: System, licenceText: string): Zippable {
  const copied = [
    ...filesIn("dist").filter((path) => path.endsWith(".js")),
    ...["static/built", "migrations/sqlite", `${SQLITE}/lib`].flatMap(filesIn),
    `${SQLITE}/package.json`,
    ...builds.map(({ sqlite }) => `${SQLITE}/prebuilds/${sqlite}.node`),
  ];
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const files: Zippable = {
    [name]: executable(lines(ownText(source), source.endsWith(".cmd") ? "\r\n" : "\n")),
    "Read me.txt": plain(lines(BYTE_ORDER_MARK + ownText("read-me.txt"), "\r\n")),
    "app/LICENSES.txt": plain(lines(licenceText, "\r\n")),
    "app/package.json": plain(strToU8(JSON.stringify({ name: "huarongdao", version, type: "module" }))),
  };
  for (const path of copied) files[`app/${path}`] = plain(readFileSync(join(ROOT, path)));
  for (const { deno, as } of builds) files[`app/${as}`] = executable(fetchDeno(deno, basename(as)));
  return files;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SYSTEMS);
const unknown = names.find((name) => !Object.hasOwn(SYSTEMS, name));
if (unknown) {
  console.error(`There is no zip for "${unknown}": choose from ${Object.keys(SYSTEMS).join(", ")}.`);
  process.exit(2);
}

const licenceText = licences((await Promise.all([buildAssets(), bundleServer()])).flat());
await stop();
for (const name of names) {
  const zip = zipSync(contents(SYSTEMS[name], licenceText));
  const path = `dist/huarongdao-${name}.zip`;
  writeFileSync(join(ROOT, path), zip);
  console.log(`${path}: ${Math.round(zip.length / 1e6)} MB`);
}
