import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../server/paths.ts";

/** These are in a zip without being bundled. */
const WHOLE_PACKAGES = ["node_modules/deno", "node_modules/better-sqlite3"];

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), "utf8");

/** Our licence, and that of every package which one of these source files belongs to. */
export function licences(sources: string[]): string {
  const bundled = sources.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const sections = [
    ["Huarongdao", read("LICENSE")],
    ...[...new Set([...WHOLE_PACKAGES, ...bundled.sort()])].map(licenceOf),
    [
      "MozJPEG, in @jsquash/jpeg",
      `This software is based in part on the work of the Independent JPEG Group.\n\n${read("node_modules/@jsquash/jpeg/codec/LICENSE.codec.md")}`,
    ],
    ["SQLite, in better-sqlite3", "SQLite is in the public domain."],
  ];
  return sections.map(([title, text]) => `==== ${title} ====\n\n${text.trim()}\n`).join("\n\n");
}

function licenceOf(folder: string): string[] {
  const { name, version, license } = JSON.parse(read(folder, "package.json"));
  const own = readdirSync(join(ROOT, folder)).filter((file) => /^((un)?licen[cs]e|notice)/i.test(file));
  if (own.length > 0) return [`${name} ${version}`, own.map((file) => read(folder, file)).join("\n")];
  // Some packages only name their licence.
  const standard = `src/tools/zips/licences/${license}.txt`;
  if (!existsSync(join(ROOT, standard))) throw new Error(`${name} has no licence file: put its text in ${standard}.`);
  return [`${name} ${version}`, read(standard)];
}
