import type { Game } from "../../play/game.ts";
import { dealtSize, gamesUnderWay } from "../../play/summary.ts";
import type { Actor, Services } from "../services.ts";
import { myGames } from "./my-games.ts";

/** The id of the unfinished game that a first move on this new deal would leave behind. */
export async function dealBefore(services: Services, actor: Actor, deal: Game): Promise<string | undefined> {
  return gamesUnderWay(await myGames(services, actor)).find((game) => dealtSize(game) === dealtSize(deal))?.id;
}
