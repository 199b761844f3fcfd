import { raceWith } from "../support/races.ts";

async function raceAFriend(listener, server) {
  const { host, address, racers } = await raceWith(server, ["Ann"]);
  await listener.open(address, ["Back link."]);
  await listener.press("Tab");
  await listener.press("Tab", /^Music/);
  await listener.press("Tab", / entry/, "Focus mode");
  await listener.enter("Bo", /race as Bo/, /^Page has/);
  const start = async () => (await host.get(address)).submit("button[name=start]");
  // A busy machine may miss part of the countdown.
  await listener.after("the host starts", start, /^[123]$/, /Go!/, /^a1 is top left/);
  const finish = async () => (await racers[0].get(address)).type("L L");
  await listener.after("Ann finishes", finish, /Ann.* finished/);
  await listener.press("o", /Ann.*Bo/);
  await listener.press("Left", /^7 left to a3/);
  await listener.press("Left", /2nd/);
}

export const RACING_SCENARIOS = { race: raceAFriend };
