import { CAN_START_POSTGRES } from "../support/needs.ts";
import { cleanUp } from "../support/processes.ts";
import { failSqliteWrites, killRepeatedly, restartPostgres } from "./harness.ts";

// npm run faults -- [KILLS] [SEED]
const [kills = 100, seed = 1] = process.argv.slice(2).map(Number);
const report = (what, moves) => console.log(`${what}: ${moves} moves acknowledged, none lost and none doubled.`);
try {
  report(`${kills} kills`, await killRepeatedly(kills, seed));
  for (const how of ["lock", "trigger"]) report(`SQLite's writes stopped by a ${how}`, await failSqliteWrites(how));
  if (CAN_START_POSTGRES) report("PostgreSQL restarted", await restartPostgres());
  else console.log("PostgreSQL's restart is skipped: install Debian's postgresql.");
} finally {
  await cleanUp();
}
process.exit(0);
