import { checkEveryState, otherConditions } from "./every-state.ts";

// Axe is slow, so `npm test` sees each state under one of the three conditions. This file adds the other two.
checkEveryState(otherConditions);
