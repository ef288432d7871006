import { remember, sum } from "../../base/lists.js";
import type { Preview } from "../../commands/preview.js";
import type { Frame, Item } from "../../drawing/frame.js";
import { exportSvg } from "../../export/svg.js";
import { bandsOf } from "./bands.js";
import type { PagePicture } from "./jobs.js";
import { artAndLettering } from "./lettering.js";
import { drawnOnce, spotsOn } from "./spots.js";

/** Art of fewer segments than this loads sooner whole than in bands. */
const LIGHT_ART = 8000;

const stampSegments = new WeakMap<Frame, number>();

const segmentsIn = (items: readonly Item[]): number =>
  sum(
    items.map((item) => {
      if (item.kind === "placement") return remember(stampSegments, item.frame, () => segmentsIn(item.frame.items));
      return item.kind === "shape" ? item.path.length : "items" in item ? segmentsIn(item.items) : LIGHT_ART;
    }),
  );

export function pictureOf(frame: Frame, pathOf: Preview["pathOf"]): PagePicture {
  const drawn = drawnOnce(frame);
  const [art, words] = artAndLettering(drawn);
  const strips = segmentsIn(art.items) < LIGHT_ART ? [{ top: 0, bottom: 1, frame: art }] : bandsOf(art);
  const bands = strips.map(({ frame: band, ...edges }) => ({ ...edges, svg: exportSvg(band, { title: "" }) }));
  return { bands, words, spots: spotsOn(drawn, pathOf), width: frame.width, height: frame.height };
}
