import type { Host } from "../../assets/host.js";
import { at, sum } from "../../base/lists.js";
import { type RolledPages, rollPages } from "../../commands/roll.js";
import { exportSvg } from "../../export/svg.js";
import { faultAmong, optionFault } from "./faults.js";
import type { CompilerInput, Fault, Jobs, RolledPage } from "./jobs.js";
import { sourceOf } from "./source.js";

type Booklets = ReturnType<RolledPages["booklets"]>;

function contentsOf(booklets: Booklets): RolledPage["contents"] {
  const maps = booklets.flatMap(({ title, pages, levelPages = [pages.length] }) => {
    // The theme's own title is known.
    const name = title.replace(/^.*: /, "");
    return levelPages.map((count, i) => ({ title: levelPages.length > 1 ? `${name}, level ${i + 1}` : name, count }));
  });
  return maps.map(({ title }, i) => ({ title, page: sum(maps.slice(0, i).map(({ count }) => count)) }));
}

/** Rolls a dungeon and gives one of its pages. It keeps the last, so that turning a page rolls nothing. */
export function dungeonRoller(host: Host): Jobs["roll"] {
  let last: { key: string; rolled: Booklets | Fault } | undefined;

  async function roll(input: CompilerInput, play: string, seed: string): Promise<Booklets | Fault> {
    const { dungeon, booklets, diagnostics } = await rollPages(sourceOf(input), host, { play, seed });
    return dungeon ? booklets() : faultAmong(diagnostics);
  }

  return async (input, play, seed, wanted) => {
    const key = JSON.stringify([input.text, input.filesStamp, play, seed]);
    const rolled = last?.key === key ? last.rolled : await roll(input, play, seed).catch(optionFault);
    last = { key, rolled };
    if ("fault" in rolled) return rolled;

    const frames = rolled.flatMap(({ pages }) => pages);
    const page = Math.min(wanted, frames.length - 1);
    const frame = at(frames, page);
    const whole = { top: 0, bottom: 1, svg: exportSvg(frame, { title: "" }) };
    return {
      page,
      pages: frames.length,
      contents: contentsOf(rolled),
      picture: { bands: [whole], width: frame.width, height: frame.height },
    };
  };
}
