import type { Catalogue } from "../en/index.ts";

export const practice: Catalogue["practice"] = {
  title: "从这里再试一次",
};
