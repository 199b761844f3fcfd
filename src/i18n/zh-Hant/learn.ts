import type { Catalogue } from "../en/index.ts";

export const learn: Catalogue["learn"] = {
  title: "學一學",
};
