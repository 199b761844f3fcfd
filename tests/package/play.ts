import assert from "node:assert/strict";

/** Uses everything that is loaded from a file of its own: styles, art, music, and the workers for pictures and hints. */
export async function play(me) {
  const page = await me.get("/klotski/heng-dao-li-ma");
  const styles = page.find("link[rel=stylesheet]").getAttribute("href");
  const art = [...(await me.get(styles)).html.matchAll(/url\("?\.\/([^")]+)/g)].map(([, name]) => `/static/${name}`);
  const files = [...art, ...page.html.match(/\/static\/[^"]+/g)];
  assert.ok(art.length > 10 && files.some((file) => file.endsWith(".mp3")));
  for (const file of files) assert.equal((await me.get(file)).status, 200, file);
  const picture = await me.get(page.find('meta[property="og:image"]').getAttribute("content"));
  assert.equal(picture.headers.get("content-type"), "image/jpeg");
  assert.match((await (await page.type("b4D")).type("hint")).said, /80 moves from the goal/);
  assert.match((await (await me.get("/numbers/3x3")).type("hint")).said, /steps? from the goal/);
}
