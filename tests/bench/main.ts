import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { cleanUp } from "../support/processes.ts";
import { benchBlocks } from "./blocks.ts";
import { benchBusy } from "./busy.ts";
import { benchClass } from "./class.ts";
import { benchKlotski } from "./klotski.ts";
import { LOAD_SECTIONS } from "./load.ts";
import { benchMaps } from "./maps.ts";
import { benchMethod } from "./method.ts";
import { benchNumbers } from "./numbers.ts";
import { benchPaint } from "./paint.ts";
import { benchPictures } from "./pictures.ts";
import { benchPostgres } from "./postgres.ts";
import { benchRace } from "./race.ts";

const { values, positionals } = parseArgs({
  options: { korf: { type: "string" }, felner: { type: "string" }, blocks: { type: "string" } },
  allowPositionals: true,
});
const SECTIONS = {
  klotski: benchKlotski,
  blocks: () => benchBlocks(values),
  maps: benchMaps,
  numbers: () => benchNumbers(values),
  method: benchMethod,
  paint: benchPaint,
  pictures: benchPictures,
  busy: benchBusy,
  class: benchClass,
  race: benchRace,
  postgres: benchPostgres,
  ...LOAD_SECTIONS,
};

const unknown = positionals.find((name) => !(name in SECTIONS));
if (unknown) {
  console.error(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Deno ${Deno.version.deno}`);
try {
  for (const name of positionals.length ? positionals : Object.keys(SECTIONS)) {
    console.log(`\n${name}`);
    await SECTIONS[name]();
  }
} finally {
  await cleanUp();
}
process.exit(0);
