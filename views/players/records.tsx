import type { Catalogue } from "../../src/i18n/languages.ts";
import { exactClockText } from "../../src/play/clock.ts";
import type { SizeRecord } from "../../src/play/records.ts";
import type { Markup } from "../shared/visit.ts";

const timeText = (ms: number | undefined) => (ms === undefined ? "–" : exactClockText(ms));

export function Records({ t, records }: { t: Catalogue; records: SizeRecord[] }): Markup {
  return (
    <section>
      <h2 id="records">{t.progress.records}</h2>
      <table class="data" aria-labelledby="records">
        <tr>
          {t.progress.recordColumns.map((label) => (
            <th scope="col">{label}</th>
          ))}
        </tr>
        {records.map(({ size, bestSteps, bestMs }) => (
          <tr>
            <th scope="row">{size.replace("x", "×")}</th>
            <td>{bestSteps}</td>
            <td>{timeText(bestMs)}</td>
          </tr>
        ))}
      </table>
      <p class="note">{t.progress.recordsHelp}</p>
    </section>
  );
}
