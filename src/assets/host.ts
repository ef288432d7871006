import type { Bitmap } from "../drawing/frame.js";
import type { Size } from "../drawing/geometry.js";

/** A place that a picture goes in, in pixels. It is shown whole there, unless it `fills` it and is cropped. */
export interface PictureRoom {
  width: number;
  height: number;
  fills?: boolean;
}

/** How a picture is wanted. */
export interface PictureRequest {
  /** The most that its longer side may be, unless a host heeds `rooms`. */
  pixels: number;
  /** Its uses. It needs only the part that they show, and the pixels of the largest. */
  rooms?: readonly PictureRoom[];
  isGrey: boolean;
  /** Its mean darkness at most, from 0 to 1. A darker picture is lightened. */
  darkest: number;
}

/** What the compiler needs from the place where it runs. It reads no files itself, so it runs in a browser too. */
export interface Host {
  /** A file of the package's `fonts/` folder, by its path there. */
  font(file: string): Promise<Uint8Array>;
  /** The text of `icons.json` of the package `@iconify-json/game-icons`. */
  icons(): Promise<string>;
  /** Compresses in the zlib format. Without it, the web's `CompressionStream` does. */
  deflate?(bytes: Uint8Array): Promise<Uint8Array>;
  /** Makes a picture upright and small enough. Throws an `UnusableFile` if it cannot. */
  picture?(bytes: Uint8Array, request: PictureRequest): Promise<Bitmap>;
  /** Draws an SVG, which is `size` pixels large, as a PNG. Only a rolled dungeon's pictures need it. */
  png?(svg: string, size: Size): Promise<Uint8Array>;
}
