import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { showNames } from "../routes/classroom/access.ts";
import { creatingRoutes } from "../routes/classroom/creating.ts";
import { joiningRoutes } from "../routes/classroom/joining.ts";
import { pupilRoutes } from "../routes/classroom/pupils.ts";
import { teacherRoutes } from "../routes/classroom/teacher.ts";
import { editorRoutes } from "../routes/editor.ts";
import { formGuard } from "../routes/form-guard.ts";
import { gameRoutes } from "../routes/games.ts";
import { homeRoutes } from "../routes/home.ts";
import { klotskiRoutes } from "../routes/klotski.ts";
import { logging } from "../routes/logging.ts";
import { numberRoutes } from "../routes/numbers.ts";
import { replayRoutes } from "../routes/replays.ts";
import { requestLimits } from "../routes/request-limits.ts";
import { settingRoutes } from "../routes/settings.ts";
import { staticRoutes } from "../routes/static.ts";
import { identify } from "../routes/visitor.ts";
import type { AppEnv, Services } from "./context.ts";
import { onError, onNotFound } from "./errors.ts";

const SELF = ["'self'"];

export function createApp(services: Services): Hono<AppEnv> {
  return new Hono<AppEnv>({ strict: false })
    .use(logging(services))
    .use(
      secureHeaders({
        contentSecurityPolicy: {
          defaultSrc: ["'none'"],
          scriptSrc: SELF,
          styleSrc: SELF,
          imgSrc: SELF,
          mediaSrc: SELF,
          connectSrc: SELF,
          formAction: SELF,
          baseUri: ["'none'"],
          frameAncestors: ["'none'"],
        },
        xFrameOptions: "DENY",
        // "no-referrer" makes browsers send "Origin: null" with our own forms.
        referrerPolicy: "same-origin",
        // These need HTTPS, or are for plug-ins long gone; every header is sent again with every move.
        strictTransportSecurity: false,
        crossOriginOpenerPolicy: false,
        originAgentCluster: false,
        xDnsPrefetchControl: false,
        xDownloadOptions: false,
        xPermittedCrossDomainPolicies: false,
        xXssProtection: false,
      }),
    )
    .route("/static", staticRoutes())
    .get("/healthz", async (c) => {
      c.header("Cache-Control", "no-store");
      return await services.store.ping().then(
        () => c.text("ok"),
        () => c.text("The database does not answer.", 503),
      );
    })
    .use(identify(services), requestLimits)
    .post("*", formGuard)
    .use(showNames)
    .route("/", homeRoutes)
    .route("/", settingRoutes)
    .route("/", gameRoutes)
    .route("/", replayRoutes)
    .route("/klotski", klotskiRoutes)
    .route("/numbers", numberRoutes)
    .route("/editor", editorRoutes)
    .route("/", creatingRoutes)
    .route("/", joiningRoutes)
    .route("/", pupilRoutes)
    .route("/", teacherRoutes)
    .notFound(onNotFound)
    .onError(onError);
}
