import { runClock } from "../game/clock.ts";
import { startGame } from "../game/game.ts";
import { watchConnection } from "../shared/connection.ts";
import { startHtmx } from "../shared/htmx.ts";
import { controlPolling } from "../shared/polling.ts";
import { startPage } from "../shared/start.ts";

startPage(startHtmx, watchConnection, controlPolling, startGame, runClock);
