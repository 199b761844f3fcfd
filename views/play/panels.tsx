import type { Child } from "hono/jsx";
import type { Panel } from "../../src/play/flags.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { GameForm } from "./game-form.tsx";
import { Keys } from "./keys.tsx";
import { More } from "./more-panel.tsx";
import { autofocusOf, type PlayProps } from "./play-props.ts";
import { FrozenLinkField, Share } from "./share.tsx";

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
  // The contents of a panel that the script says is closed are left out.
  const wanted = (panel: Panel) => visit.panels?.has(panel) ?? true;
  return (
    <div id="panels" class="panels" {...(visit.panels && loadWhenOpened(view.address))}>
      <Disclosure visit={visit} name="share" unloaded={!wanted("share")}>
        {wanted("share") ? <Share {...props} /> : <FrozenLinkField {...props} />}
      </Disclosure>
      {!view.watching && !view.game.attempt.won && view.helpAllowed && (
        <Unchanging visit={visit} id="coach">
          {() => (
            <Disclosure visit={visit} name="coach">
              <Coach {...props} />
            </Disclosure>
          )}
        </Unchanging>
      )}
      <Disclosure visit={visit} name="more" unloaded={!wanted("more")}>
        {wanted("more") && <More {...props} />}
        <Unchanging visit={visit} id="panel-keys">
          {() => <Keys {...props} />}
        </Unchanging>
      </Disclosure>
    </div>
  );
}

interface DisclosureProps {
  visit: Visit;
  name: Panel;
  unloaded?: boolean;
  children: Child;
}

/**
 * In Firefox, Enter on a heading inside a summary does not open it. So the heading stands before it, and is a link to
 * the contents, for which browsers open the panel.
 */
function Disclosure({ visit, name, unloaded, children }: DisclosureProps): Markup {
  const title = visit.t.play.panels[name];
  // A fragment can omit these two attributes, because the script keeps them when it updates the page.
  const kept = visit.fragment && !visit.dealt ? {} : { "aria-labelledby": `to-${name}`, tabindex: -1 };
  return (
    <>
      <Unchanging visit={visit} id={`to-${name}`}>
        {() => (
          <h2 class="unseen">
            <a class="opens-panel" href={`#in-${name}`} tabindex={-1}>
              {title}
            </a>
          </h2>
        )}
      </Unchanging>
      <details id={`panel-${name}`} open={visit.flags.has(name)} data-unloaded={unloaded ? "" : undefined}>
        <summary>{title}</summary>
        {/* biome-ignore lint/a11y/useSemanticElements: these are not form fields. The name is said on arriving by the link. */}
        <div id={`in-${name}`} role="group" {...kept}>
          {children}
        </div>
      </details>
    </>
  );
}

function Coach(props: PlayProps): Markup {
  const { coach } = props.visit.t;
  const offered = (["solution", "review", "par"] as const).filter(
    (help) => help !== "par" || !props.view.game.setup.puzzle.parUpFront,
  );
  return (
    <GameForm {...props} id="asking">
      <div class="buttons">
        {offered.map((help) => (
          <button type="submit" name="do" value={help} id={help} autofocus={autofocusOf(props) === help}>
            {coach.ask[help]}
          </button>
        ))}
      </div>
      <p class="note">{coach.countsAsHelp}</p>
    </GameForm>
  );
}
