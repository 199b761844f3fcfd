import htmx from "htmx.org";
import { PANELS } from "../../play/flags.ts";
import { find, within } from "../shared/dom.ts";

// A reply leaves out the contents of closed panels. views/play/panels.tsx declares the request that loads them.

export function reportOpenPanels(): void {
  addEventListener("htmx:config:request", (event) => {
    const { sourceElement, request } = event.detail.ctx;
    const open = PANELS.filter((panel) => find(`#panel-${panel}[open]`));
    request.headers["Huarongdao-Panels"] = open.join(",") || "none";
    if (sourceElement.id === "panels" && !lacksOpenPanel()) event.preventDefault();
  });
}

/** Older browsers do not open a panel for a link into it. */
export function openPanelsFromHeadings(): void {
  addEventListener("click", (event) => {
    const link = within<HTMLAnchorElement>(event, ".opens-panel");
    const panel = link && find(link.hash)?.closest("details");
    if (panel) panel.open = true;
  });
}

/** Loads any panel that was opened during a request, since that request's reply left its contents out. */
export function loadOpenPanels(): void {
  if (lacksOpenPanel()) htmx.trigger("#panels", "refresh");
}

function lacksOpenPanel(): boolean {
  return find("#panels [open][data-unloaded]") !== null;
}
