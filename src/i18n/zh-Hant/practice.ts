import type { Catalogue } from "../en/index.ts";

export const practice: Catalogue["practice"] = {
  title: "從這裡再試一次",
};
