import { expect, test } from "vitest";
import { createSigner } from "../../src/actions/signing.ts";
import { createSite, Visitor } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";

test("after a start with a wrong secret, the right one brings back codes, and browsers that did not visit", async () => {
  const right = createSite();
  let site = right;
  const [away, visiting] = [0, 1].map(() => new Visitor((request) => site.send(request)));
  const games = [];
  for (const visitor of [away, visiting]) games.push((await (await visitor.get(LEVEL)).type("b4D")).address);
  const code = (await (await visiting.get("/me")).submit("[name=make-code]")).text("[data-player-code]");

  site = createSite({ store: right.store, signer: createSigner("wrong") });
  expect((await visiting.get(LEVEL)).address).toBe(LEVEL);
  site = right;
  await (await visiting.get("/me")).submit("[name=player-code]", { "player-code": code });
  expect([(await away.get(LEVEL)).address, (await visiting.get(LEVEL)).address]).toEqual(games);
});
