import type { Markup, Visit } from "./visit.ts";

/** The script uncovers this when the network fails. The live region says it too. */
export function ConnectionNotice({ children }: { children: string }): Markup {
  return (
    <p id="connection" class="notice" hidden aria-hidden="true">
      {children}
    </p>
  );
}

/** What the script uncovers when polling stops, or when two tabs disagree. */
export function Notices({ visit: { t }, kind }: { visit: Visit; kind: string }): Markup {
  return (
    <>
      <p id="resting" class="notice" hidden>
        <span>{t.play.updatesStopped}</span> <button type="button">{t.play.resumeUpdates}</button>
      </p>
      {kind === "game" && (
        <form id="conflict" class="notice" method="post" hidden>
          <p />
          <button type="submit">{t.play.keepInCopy}</button> <button type="reset">{t.play.dismiss}</button>
        </form>
      )}
    </>
  );
}
