import { describe, expect, test } from "vitest";
import { createSigner } from "../../src/actions/signing.ts";
import { createSite, Visitor } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";

describe("after a start with a wrong secret", () => {
  function servers() {
    const right = createSite();
    const wrong = (secret) => createSite({ store: right.store, signer: createSigner(secret) });
    const current = { site: right };
    return { right, wrong, current, visitor: new Visitor((request) => current.site.send(request)) };
  }

  test("the right one brings players back, even after several wrong ones", async () => {
    const { right, wrong, current, visitor } = servers();
    const game = await (await visitor.get(LEVEL)).type("b4D");
    for (const secret of ["one", "two", "three", "four"]) {
      current.site = wrong(secret);
      expect((await (await visitor.get(LEVEL)).type("c4D")).address).not.toBe(game.address);
    }
    current.site = right;
    for (const _ of ["at once", "and from then on"]) expect((await visitor.get(LEVEL)).address).toBe(game.address);
  });

  test("someone who left the computer meanwhile is not brought back", async () => {
    const { right, wrong, current, visitor } = servers();
    await (await visitor.get(LEVEL)).type("b4D");
    current.site = wrong("one");
    await (await visitor.get("/me")).submit("[name=leave]");
    current.site = right;
    expect((await visitor.get(LEVEL)).address).toBe(LEVEL);
  });
});
