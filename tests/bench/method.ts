import { numberStages } from "../../src/puzzles/numbers/stages.ts";
import { deal } from "../../src/puzzles/numbers/tiles.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { mean, report } from "./report.ts";

export function benchMethod() {
  for (const side of [3, 4, 5]) {
    const random = seeded(side);
    const steps = Array.from({ length: 1000 }, () =>
      [...numberStages(deal({ width: side, height: side }, random))].reduce((sum, { length }) => sum + length, 0),
    );
    report(`${side}×${side} by the taught method, 1,000 deals`, `${mean(steps).toFixed(0)} steps`);
  }
}
