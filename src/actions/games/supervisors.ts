import type { Game } from "../../play/game.ts";
import type { Occasion, OccasionOf } from "../../play/occasion.ts";
import { classSupervisor } from "../classroom/supervisor.ts";
import { raceSupervisor } from "../racing/supervisor.ts";
import type { Supervisor } from "./supervisor.ts";

const SUPERVISORS: { [Kind in Occasion["kind"]]?: Supervisor<OccasionOf<Kind>> } = {
  class: classSupervisor,
  race: raceSupervisor,
};

export function supervisorOf({ occasion }: Game): Supervisor<Occasion> | undefined {
  return SUPERVISORS[occasion.kind];
}
