import { expect, test } from "vitest";
import { codeLink } from "../../views/players/code-link.ts";
import { newClass } from "../support/school.ts";
import { createSite } from "../support/site.ts";

test.each([
  [true, "https://school.test/me#code=ABC"],
  [false, "https://school.test/me?code=ABC"],
])("where addresses are traced (%s), a QR code holds %s", (traced, link) => {
  expect(codeLink({ origin: "https://school.test", traced }, "ABC")).toBe(link);
});

test.each([true, false])("the privacy page speaks of traces only where there are some (%s)", async (traced) => {
  const page = await createSite({ traced }).visitor().get("/privacy");
  expect(page.text("main").includes("records the whole address")).toBe(traced);
});

test("a scanned code that is posted is asked about, and signs nobody in", async () => {
  const site = createSite({ traced: true });
  const [code] = await (await newClass(site, { roster: "Ann" })).cards();
  const phone = site.visitor();
  const asked = await (await phone.get("/me")).submit("#player-code", { scanned: code });
  expect([asked.text("main"), (await phone.get("/")).html]).toEqual([
    expect.stringContaining("Ann"),
    expect.not.stringContaining("Ann"),
  ]);
  await asked.submit("main button");
  expect((await phone.get("/")).html).toContain("Ann");
});
