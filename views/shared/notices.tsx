import type { Markup, Visit } from "./visit.ts";

/** What the script uncovers when the network fails or polling stops. It lies over the page, so that nothing moves. */
export function Notices({ visit: { t }, kind }: { visit: Visit; kind: string }): Markup {
  // Only a game and the editor keep what is done meanwhile, so no other page may promise that.
  const promises: Record<string, string | undefined> = { game: t.errors.unreachable, editor: t.editor.unreachable };
  return (
    <>
      {/* The live region says this too. */}
      <p id="connection" class="notice" hidden aria-hidden="true">
        {promises[kind] ?? t.errors.noConnection}
      </p>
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
