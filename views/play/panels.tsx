import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import { Disclosure } from "./disclosure.tsx";
import { Keys } from "./keys.tsx";
import { More } from "./more-panel.tsx";
import type { PlayProps } from "./play-props.ts";
import { FrozenLinkField } from "./share.tsx";

/** Asks for the panels again when one is opened. The script cancels that unless an open one is `data-unloaded`. */
function loadWhenOpened(address: string): Record<string, string> {
  return {
    "hx-get": address,
    "hx-trigger": "toggle capture, refresh",
    "hx-select": "#panels",
    "hx-sync": "#game:replace",
    "data-silent": "",
  };
}

export function Panels(props: PlayProps): Markup {
  const { visit, view } = props;
  // The contents are left out if the script says that the panel is closed.
  const wanted = visit.panels?.has("more") ?? true;
  return (
    <div id="panels" class="panels" {...(visit.panels && loadWhenOpened(view.address))}>
      <Disclosure visit={visit} name="more" open={visit.flags.has("more")} unloaded={!wanted}>
        {wanted ? <More {...props} /> : <FrozenLinkField {...props} />}
        <Unchanging visit={visit} id="panel-keys">
          {() => <Keys {...props} />}
        </Unchanging>
      </Disclosure>
    </div>
  );
}
