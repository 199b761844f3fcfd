import { type Daily, dailySetup } from "../../src/learning/daily.ts";
import type { DailyResult } from "../../src/learning/daily-results.ts";
import { LinkField } from "../shared/link-field.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { ResultPlot } from "./result-plot.tsx";
import { resultWords, shareLine, standingWords } from "./words.ts";

export interface ResultProps {
  visit: Visit;
  daily: Daily;
  result: DailyResult;
}

/** The win that counts, and how it compares. */
export function Result({ visit, daily, result }: ResultProps): Markup {
  const { t } = visit;
  return (
    <>
      <p data-result={daily.kind}>
        <b>{t.daily.firstTry(resultWords(t, daily, result.win))}</b>
        <br />
        {standingWords(t, result)}
      </p>
      <ResultPlot t={t} puzzle={dailySetup(daily).puzzle} result={result} />
    </>
  );
}

export function ShareLine({ visit, daily, result }: ResultProps): Markup {
  const { t } = visit;
  return (
    <LinkField
      t={t}
      id={`line-${daily.kind}`}
      label={t.daily.tellFriend}
      url={shareLine(visit, daily, result.win)}
      message=""
    />
  );
}
