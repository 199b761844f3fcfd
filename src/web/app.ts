import { Hono } from "hono";
import type { AppEnv, AppServices } from "./context.ts";
import { onError, onNotFound } from "./errors.ts";
import { checkPlayer } from "./middleware/check-player.ts";
import { formGuard } from "./middleware/form-guard.ts";
import { identify } from "./middleware/identify.ts";
import { countDevices, rememberNewClass } from "./middleware/laptop.ts";
import { logging } from "./middleware/logging.ts";
import { requestLimits } from "./middleware/request-limits.ts";
import { securityHeaders, shownAnywhere } from "./middleware/security-headers.ts";
import { cardRoutes } from "./routes/cards.ts";
import { classPollRoutes } from "./routes/class-polls.ts";
import { classRoutes } from "./routes/classes.ts";
import { dailyRoutes } from "./routes/daily.ts";
import { editorRoutes } from "./routes/editor.ts";
import { gameRoutes } from "./routes/games.ts";
import { healthRoutes } from "./routes/health.ts";
import { homeRoutes } from "./routes/home.ts";
import { joinRoutes } from "./routes/join.ts";
import { learnRoutes } from "./routes/learn.ts";
import { manifestRoutes } from "./routes/manifest.ts";
import { meRoutes } from "./routes/me.ts";
import { menuRoutes } from "./routes/menus/index.ts";
import { newClassRoutes } from "./routes/new-class.ts";
import { pictureRoutes } from "./routes/pictures.ts";
import { pupilRoutes } from "./routes/pupils.ts";
import { racePollRoutes } from "./routes/race-polls.ts";
import { raceRoundRoutes } from "./routes/race-rounds.ts";
import { raceRoutes } from "./routes/races.ts";
import { replayRoutes } from "./routes/replays.ts";
import { settingRoutes } from "./routes/settings.ts";
import { startRoutes } from "./routes/start.ts";
import { staticRoutes } from "./routes/static.ts";
import { teacherRoutes } from "./routes/teacher.ts";
import { turnRoutes } from "./routes/turns.ts";

export function createApp(services: AppServices): Hono<AppEnv> {
  const { laptop } = services;
  const app = new Hono<AppEnv>({ strict: false })
    .use(logging(services))
    .use("/pictures/*", shownAnywhere)
    .use(securityHeaders)
    .route("/static", staticRoutes())
    .route("/healthz", healthRoutes(services))
    .use(identify(services), requestLimits);
  if (laptop) app.use(countDevices);
  app
    .route("/", classPollRoutes)
    .route("/", racePollRoutes)
    .route("/", turnRoutes)
    .route("/", pictureRoutes())
    .route("/", manifestRoutes)
    .use(checkPlayer)
    .post("*", formGuard);
  if (laptop) app.post("/classes/new", rememberNewClass).route("/", startRoutes(laptop));
  return app
    .route("/", homeRoutes)
    .route("/", meRoutes)
    .route("/", settingRoutes)
    .route("/", gameRoutes)
    .route("/", replayRoutes)
    .route("/", menuRoutes)
    .route("/learn", learnRoutes)
    .route("/daily", dailyRoutes)
    .route("/editor", editorRoutes)
    .route("/", newClassRoutes)
    .route("/", raceRoutes)
    .route("/", raceRoundRoutes)
    .route("/", teacherRoutes)
    .route("/", pupilRoutes)
    .route("/", cardRoutes)
    .route("/", joinRoutes)
    .route("/", classRoutes)
    .notFound(onNotFound)
    .onError(onError);
}
