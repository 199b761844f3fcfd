import { CAN_START_POSTGRES } from "../support/needs.ts";
import { cleanUp } from "../support/processes.ts";
import { CROWD_FAULTS } from "./crowds.ts";
import { DATABASE_FAULTS } from "./database.ts";
import { failSqliteWrites, killRepeatedly } from "./harness.ts";
import { FLOODS, HOST_FAULTS } from "./host.ts";
import { cutAtEveryWrite, killDuringSchoolDays } from "./interruptions.ts";

// npm run faults -- [KILLS] [SEED]
const [kills = 100, seed = 1] = process.argv.slice(2).map(Number);
const report = (what, moves) => console.log(`${what}: ${moves} moves acknowledged, none lost and none doubled.`);
try {
  report(`${kills} kills`, await killRepeatedly(kills, seed));
  const forms = await killDuringSchoolDays(kills, seed);
  console.log(`${kills} kills in a school day: ${forms} forms acknowledged, none lost and none half done.`);
  console.log(`${await cutAtEveryWrite()} cuts at a write: none left anything half done.`);
  for (const how of ["lock", "trigger"]) report(`SQLite's writes stopped by a ${how}`, await failSqliteWrites(how));
  if (CAN_START_POSTGRES) for (const [what, fault] of Object.entries(DATABASE_FAULTS)) report(what, await fault());
  else console.log("PostgreSQL's faults are skipped: install Debian's postgresql and pgbouncer.");
  for (const [what, fault] of Object.entries({ ...HOST_FAULTS, ...FLOODS, ...CROWD_FAULTS }))
    console.log(`${what}: ${await fault()}.`);
} finally {
  await cleanUp();
}
process.exit(0);
