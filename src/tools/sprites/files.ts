import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { writeBitmap } from "../../pictures/bitmap.ts";
import { iconDrawing, spriteDrawings } from "./drawings.ts";

const ICON_SIDES = [180, 192, 512];

/** A file is named by a hash of its SVG, so that the build can tell without drawing it whether it is already there. */
interface DrawnFile {
  name: string;
  make(): Promise<Uint8Array>;
}

/** The sprites from which pictures of boards are put together, and the icons. */
export function drawnFiles(): DrawnFile[] {
  const sprites = Object.entries(spriteDrawings()).map(([name, svg]) =>
    drawnFile(name, "sprite", svg, ({ width, height, pixels }) => writeBitmap({ width, height, data: pixels })),
  );
  const icons = ICON_SIDES.map((side) => drawnFile(`icon${side}`, "png", iconDrawing(side), (image) => image.asPng()));
  return [...sprites, ...icons];
}

type Image = ReturnType<InstanceType<typeof Resvg>["render"]>;

let loading: Promise<void> | undefined;

function drawnFile(name: string, extension: string, svg: string, write: (image: Image) => Uint8Array): DrawnFile {
  return {
    name: `${name}-${hash("sha256", svg).slice(0, 8).toUpperCase()}.${extension}`,
    async make() {
      loading ??= initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
      await loading;
      return write(new Resvg(svg).render());
    },
  };
}
