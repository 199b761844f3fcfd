import { startCopying } from "./copying.ts";
import { startEditor } from "./editor.ts";
import { rememberFlags } from "./flags.ts";
import { startGame } from "./game.ts";
import { find } from "./page.ts";
import { poll } from "./polling.ts";
import { startReplay } from "./replay.ts";
import { startSound } from "./sound.ts";

// Used once: htmx would go back to it after every reply.
const first = find("[autofocus]");
first?.focus();
first?.removeAttribute("autofocus");

rememberFlags();
startSound();
startCopying();
const [replay, autoplay, editor] = ["#replay", "#autoplay", "#editor"].map(find);
if (find("#game")) startGame();
else if (replay && autoplay) startReplay(replay, autoplay);
else if (editor) startEditor(editor);
else poll((request) => request());

// A page that comes back from the browser's memory may be out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.documentElement.classList.add("scripted");
