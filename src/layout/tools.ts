import type { ArtCaches } from "../art/caches.js";
import type { FurnitureArtist } from "../art/furniture/index.js";
import type { Icons } from "../art/icons.js";
import type { Style } from "../art/style.js";
import type { Diagnostic, Span } from "../base/diagnostic.js";
import type { Keep } from "../base/keep.js";
import { once } from "../base/lists.js";
import type { Palette } from "../base/palette.js";
import type { Format, Ink, PrintSettings } from "../base/settings.js";
import type { Family } from "../drawing/font.js";
import type { Bitmap, Picture } from "../drawing/frame.js";
import type { Size } from "../drawing/geometry.js";
import type { Piece } from "../drawing/piece.js";
import type { Wording } from "../text/wording.js";
import type { Located } from "../theme/readers.js";

/** All that pieces are drawn with. */
export interface DrawingTools {
  text: Family;
  /** For titles and headings. */
  display: Family;
  icons: Icons;
  caches: ArtCaches;
  /** Spares the next build of the theme whatever an edit has not touched. */
  keep: Keep;
  words: Wording;
  style: Style;
  /** Art names pigments, and needs neither. These are for what mixes its own colours, as the cover does. */
  ink: Ink;
  palette: Palette;
  furnish: FurnitureArtist;
  /** The author's pictures, by the names that the theme gives them. */
  pictures: ReadonlyMap<string, Bitmap>;
  /** The side of a tile's square. */
  square: number;
  card: Format;
  counter: PrintSettings["counter"];
  counterSize: number;
  hasBacks: boolean;
  /** The spare paper round a card. */
  bleed: number;
  /** Whether the table sheet can be filled in on screen. */
  isFillable: boolean;
  /** For tables and notes that must be set closer than usual. */
  leading?: number | undefined;
  /** The room for a sheet's content. */
  page: Size;
  /** The largest piece that can be cut from one page. */
  largest: Size;
}

/** One place where a picture of the author's is printed. */
export interface PictureUse extends Pick<Picture, "spread"> {
  file: Located<string>;
  /** The most that it has there, bleed and all. */
  room: Size;
  /** Whether it is drawn with `filledWith`, and not with `fittedIn`. */
  fills?: boolean;
  /** For a warning: "on the cover". */
  where: string;
}

/** What drawing one part gives. */
export interface Drawn {
  /** A part may put off drawing them until they are read, which a check never does. */
  readonly pieces: Piece[];
  diagnostics: Diagnostic[];
  /** The tables that have left its first page. */
  moves?: MovedTable[];
}

/** That one of the author's tables has left the first page of a file, and perhaps how to keep it there. */
export interface MovedTable {
  key: string;
  span: Span;
  file: string;
  advice: string[];
}

/** The least sizes, in points, that read well on paper. */
export const RUNNING_TEXT = 8;
export const SMALL_PRINT = 7;

/** A part whose pieces are drawn when they are first wanted. The layouts that were tried for it are then let go. */
export function drawnLater(draw: () => Piece[], findings: Omit<Drawn, "pieces">): Drawn {
  const pieces = once(draw);
  return {
    ...findings,
    get pieces() {
      return pieces();
    },
  };
}
