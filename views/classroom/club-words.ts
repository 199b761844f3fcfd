import type { Catalogue } from "../../src/i18n/languages.ts";

/** "Week 1: Free Cao Cao". */
export function weekTitle({ club }: Catalogue, week: number): string {
  return club.weekTitle(week, club.weeks[week - 1].title);
}
