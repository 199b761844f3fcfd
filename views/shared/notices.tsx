import type { Markup, Visit } from "./visit.ts";

/** What the script uncovers when the network fails. It lies over the page, so that nothing moves. */
export function Notices({ visit: { t }, isGame }: { visit: Visit; isGame: boolean }): Markup {
  return (
    <>
      {/* The live region says this too. */}
      <p id="connection" class="notice" hidden aria-hidden="true">
        {t.errors.unreachable}
      </p>
      {isGame && (
        <form id="conflict" class="notice" method="post" hidden>
          <p />
          <button type="submit">{t.play.keepInCopy}</button> <button type="reset">{t.play.dismiss}</button>
        </form>
      )}
    </>
  );
}
