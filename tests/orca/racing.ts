import { raceWith } from "../support/races.ts";

async function raceAFriend(listener, server) {
  const { host, address, racers } = await raceWith(server, ["Ann"]);
  await listener.open(address, ["Back link."]);
  await listener.press("Tab");
  await listener.press("Tab", /^Music/);
  await listener.press("Tab", /^Nickname/, "Focus mode");
  await listener.enter("Bo", /You are in the race as Bo\./, /^Page has/);
  const start = async () => (await host.get(address)).submit("button[name=start]");
  await listener.after("the host starts", start, "2", "1", /Go! You have 5 minutes\./, /^a1 is top left/);
  const finish = async () => (await racers[0].get(address)).type("L L");
  await listener.after("Ann finishes", finish, /^Ann has finished in 0:\d\d\.\d\d\.$/);
  await listener.press("o", /^1st, Ann, .* 2nd, Bo, 6 of 8 home\.$/);
  await listener.press("Left", /^7 left to a3/);
  await listener.press("Left", /The round is over\. You are 2nd/);
}

export const RACING_SCENARIOS = { race: raceAFriend };
