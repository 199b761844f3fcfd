import htmx from "htmx.org";
import { PANELS } from "../../play/flags.ts";
import { find } from "../shared/dom.ts";

// A reply leaves out the contents of closed panels. views/play/panels.tsx declares the request that loads them.

export function reportOpenPanels(): void {
  addEventListener("htmx:config:request", (event) => {
    const { sourceElement, request } = event.detail.ctx;
    const open = PANELS.filter((panel) => find(`#panel-${panel}[open]`));
    request.headers["Huarongdao-Panels"] = open.join(",") || "none";
    if (sourceElement.id === "panels" && !lacksOpenPanel()) event.preventDefault();
  });
}

/** For a panel that was opened while a request was out, and so is missing from its reply. */
export function loadOpenPanels(): void {
  if (lacksOpenPanel()) htmx.trigger("#panels", "refresh");
}

function lacksOpenPanel(): boolean {
  return find("#panels [open][data-unloaded]") !== null;
}
