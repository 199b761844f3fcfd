import { Hono } from "hono";
import { listen } from "../../src/server/listen.ts";

// The baseline: the same runtime and framework, doing nothing.
const { port } = await listen(new Hono().get("/", (c) => c.text("ok")).fetch, 0, "127.0.0.1");
console.log(`http://127.0.0.1:${port}`);
