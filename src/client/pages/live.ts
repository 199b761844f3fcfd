import { waitWhenReady } from "../race/ready.ts";
import { watchConnection } from "../shared/connection.ts";
import { startHtmx } from "../shared/htmx.ts";
import { controlPolling } from "../shared/polling.ts";
import { startPage } from "../shared/start.ts";

startPage(startHtmx, watchConnection, controlPolling, waitWhenReady);
