import { defineConfig } from "drizzle-kit";

// `npm run migrations` runs this once for each engine.
const engine = process.env.ENGINE === "postgres" ? "postgres" : "sqlite";

export default defineConfig({
  dialect: engine === "postgres" ? "postgresql" : "sqlite",
  schema: `./src/store/${engine}-schema.ts`,
  out: `./migrations/${engine}`,
});
