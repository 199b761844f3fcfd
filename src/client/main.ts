import { rememberFlags } from "./flags.ts";
import { startGame } from "./game.ts";
import { find } from "./page.ts";

rememberFlags();
if (find("#game")) startGame();

// A page that comes back from the browser's memory may be out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.documentElement.classList.add("scripted");
