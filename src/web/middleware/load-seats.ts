import type { MiddlewareHandler } from "hono";
import { mySeats } from "../../actions/classroom/find-class.ts";
import { StoreUnavailable } from "../../store/failure.ts";
import type { AppEnv } from "../context.ts";

/** Lets every whole page show the pupil's name. A page that needs no database still opens without one. */
export const loadSeats: MiddlewareHandler<AppEnv> = async (c, next) => {
  const visit = c.get("visit");
  try {
    if (!visit.fragment) visit.seats = await mySeats(c.get("services"), c.get("actor"));
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
  }
  await next();
};
