import { startPage } from "../shared/start.ts";

startPage();
