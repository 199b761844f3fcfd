// Plays in WebKit and Firefox, by plain WebDriver. Usage: npm run test:browsers -- [webkit] [firefox]
import { DESKTOP_PROGRAMS } from "../support/desktop.ts";
import { choose, refuse, requirePackages, runOnDesktop } from "../support/desktop-runs.ts";
import { BROWSERS } from "./browsers.ts";
import { playAndSignIn } from "./scenario.ts";
import { Session } from "./session.ts";

const names = choose(process.argv.slice(2), BROWSERS);
requirePackages(Object.assign({}, DESKTOP_PROGRAMS, ...names.map((name) => BROWSERS[name].programs)));
if (names.includes("firefox") && !BROWSERS.firefox.driver)
  refuse("Firefox needs geckodriver, which conda-forge has. Put it on the PATH, or set GECKODRIVER_PATH.");

await runOnDesktop(names, (desktop, { origin }) => async (name) => {
  const session = await Session.start(desktop, BROWSERS[name], origin);
  try {
    await playAndSignIn(session);
  } catch (error) {
    throw new Error(`${error.message}\n${await session.describe()}`);
  } finally {
    await session.close();
  }
});
