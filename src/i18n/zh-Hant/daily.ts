import type { Catalogue } from "../en/index.ts";

export const daily: Catalogue["daily"] = {
  title: "每日一題",
};
