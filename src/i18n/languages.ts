import { parseAccept } from "hono/utils/accept";
import type { Refusal } from "../actions/refusal.ts";
import { type Catalogue, en } from "./en/index.ts";
import { zhHans } from "./zh-Hans/index.ts";
import { zhHant } from "./zh-Hant/index.ts";

export type { Catalogue };
export const LANGUAGES = ["zh-Hans", "zh-Hant", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export const CATALOGUES: Record<Language, Catalogue> = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };

/** Our language for a tag such as "zh-TW", or undefined if we have none. */
export function matchLanguage(tag: string | null | undefined): Language | undefined {
  if (!tag) return undefined;
  if (/^en\b/i.test(tag)) return "en";
  if (/^zh[-_](?!hans)(hant|tw|hk|mo)\b/i.test(tag) || /^yue\b/i.test(tag)) return "zh-Hant";
  return /^zh(?![a-z])/i.test(tag) ? "zh-Hans" : undefined;
}

export function negotiate(acceptLanguage: string | undefined): Language {
  const wanted = parseAccept(acceptLanguage ?? "").filter(({ q }) => q > 0);
  return wanted.map(({ type }) => matchLanguage(type)).find(Boolean) ?? "en";
}

export function explain(t: Catalogue, refusal: Refusal): string {
  const facts = "cause" in refusal ? { ...refusal, cause: explain(t, refusal.cause) } : refusal;
  const sentences = { ...t.problems, ...t.refusals };
  return (sentences[refusal.code] as (facts: object) => string)(facts);
}
