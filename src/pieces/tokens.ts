import { type Diagnostic, error } from "../base/diagnostic.js";
import { sum } from "../base/lists.js";
import type { Piece } from "../drawing/piece.js";
import type { Kit } from "../kit/kit.js";
import { plain } from "../text/rich-text.js";
import { COUNTER, drawCounter, tokenKinds } from "./counters.js";
import type { Drawn, Studio } from "./studio.js";
import { drawTrack } from "./track.js";

const MOST_ACROSS = 7;

/** The counters, their spares, and a track as wide as a row of them. */
export function drawTokens({ bag, span }: Kit, studio: Studio): Drawn {
  const kinds = tokenKinds(bag, studio);
  const across = Math.min(MOST_ACROSS, Math.floor(studio.largest.width / COUNTER));
  const total = sum(kinds.map(({ count }) => count + bag.spares));
  const diagnostics: Diagnostic[] = [];

  const counters = [false, true].flatMap((isSpare) =>
    kinds.flatMap((kind, i): Piece[] => {
      const front = drawCounter(kind, isSpare, studio);
      if (!front) {
        const hint = "shorten it to about 20 characters, and say the rest in its effect";
        diagnostics.push(error(kind.name.span ?? span, `"${plain(kind.name.runs)}" is too long for a counter`, hint));
        return [];
      }
      // The last kind's spares fill out the last row.
      const spares = bag.spares + (i === kinds.length - 1 ? (across - (total % across)) % across : 0);
      return [
        {
          id: `${isSpare ? "spare" : "token"}-${kind.id}`,
          kind: "counter",
          front,
          copies: isSpare ? spares : kind.count,
        },
      ];
    }),
  );
  const boards = drawTrack(bag, kinds, across * COUNTER, studio);
  if (boards.some(({ height }) => height > studio.largest.height)) {
    const longest = bag.events
      .map(({ effect }) => effect)
      .sort((a, b) => plain(b.runs).length - plain(a.runs).length)[0];
    diagnostics.push(
      error(longest?.span ?? span, "the token track does not fit on a page", "shorten this effect to a few sentences"),
    );
  }
  const track = boards.map(
    (front, i): Piece => ({ id: i ? `track-${i + 1}` : "track", kind: "track", front, copies: 1 }),
  );
  return { pieces: [...track, ...counters], diagnostics };
}
