import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Markup } from "./visit.ts";

interface LinkFieldProps {
  t: Catalogue;
  id: string;
  label: string;
  url: string;
  note?: string;
  /** Adds a button for the system's share sheet, which sends these words with the link. "" if `url` has its own. */
  message?: string;
}

export function LinkField({ t, id, label, url, note, message }: LinkFieldProps): Markup {
  return (
    <>
      <p class="field">
        <label for={id}>{label}</label>
        <input id={id} readonly value={url} />
        <button type="button" class="copy with-script" aria-label={t.share.copyOf(label)}>
          {t.share.copy}
        </button>
        {message !== undefined && (
          <button type="button" class="send primary" data-send={url} data-message={message}>
            {t.share.send}
          </button>
        )}
      </p>
      {note && <p>{note}</p>}
    </>
  );
}
