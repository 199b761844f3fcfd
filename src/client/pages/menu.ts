import { postScannedCode } from "../menu/scanned-code.ts";
import { offerUnsentGames } from "../menu/unsent-games.ts";
import { startPage } from "../shared/start.ts";

startPage(() => {
  offerUnsentGames();
  postScannedCode();
});
