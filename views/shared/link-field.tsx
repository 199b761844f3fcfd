import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Markup } from "./visit.ts";

interface LinkFieldProps {
  t: Catalogue;
  id: string;
  label: string;
  url: string;
  note?: string;
}

export function LinkField({ t, id, label, url, note }: LinkFieldProps): Markup {
  return (
    <>
      <p class="field">
        <label for={id}>{label}</label>
        <input id={id} readonly value={url} />
        <button type="button" class="copy" aria-label={t.share.copyOf(label)}>
          {t.share.copy}
        </button>
      </p>
      {note && <p>{note}</p>}
    </>
  );
}
