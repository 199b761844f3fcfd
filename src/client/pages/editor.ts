import { keepEditsThroughCuts } from "../editor/delivery.ts";
import { listenToEditorDrags } from "../editor/drag.ts";
import { sendEditsInOrder } from "../editor/edits.ts";
import { listenToPainting } from "../editor/painting.ts";
import { listenToUndoKey } from "../editor/undo-key.ts";
import { watchConnection } from "../shared/connection.ts";
import { startHtmx } from "../shared/htmx.ts";
import { controlPolling } from "../shared/polling.ts";
import { startPage } from "../shared/start.ts";

startPage(
  startHtmx,
  watchConnection,
  controlPolling,
  sendEditsInOrder,
  keepEditsThroughCuts,
  listenToEditorDrags,
  listenToPainting,
  listenToUndoKey,
);
