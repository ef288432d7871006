import type { KeyPath } from "../../base/advice.js";
import type { Diagnostic } from "../../base/diagnostic.js";
import type { FormOptions } from "../../commands/form.js";
import type { Preview } from "../../commands/preview.js";
import type { RollOptions } from "../../commands/roll.js";
import type { Size } from "../../drawing/geometry.js";
import type { TableReport } from "../../kit/report.js";
import type { Chapter } from "../../odds/findings.js";
import type { ExportOptions } from "../../pipeline/export-options.js";
import type { BuildOptions } from "../../pipeline/options.js";
import type { Part } from "../../pipeline/parts.js";
import type { Refusal } from "../../server/protocol.js";
import type { OwnFile } from "../saving/saved-files.js";
import type { Lettering } from "./lettering.js";
import type { PrintedRoom } from "./printed-room.js";
import type { Spot } from "./spots.js";
import type { Subject } from "./thumbnails.js";

/** A theme as it stands, with its files. */
export interface CompilerInput {
  id: string;
  text: string;
  files: readonly OwnFile[];
  /** The paths that the text names. */
  named: readonly string[];
  /** What the theme's folder has for each, under `delvepress edit`. */
  inFolder: ReadonlyMap<string, Blob | Refusal> | undefined;
  /** What to say of a file that is nowhere. */
  absent: Refusal;
  /** Changes whenever a file may have. */
  filesStamp: string;
}

/** A strip of a page, with its edges as shares of the page's height. */
export interface BandPicture {
  top: number;
  bottom: number;
  svg: string;
}

/** With its size in millimetres. */
export interface PagePicture {
  bands: BandPicture[];
  /** Those that are not in the bands. */
  words?: Lettering;
  spots?: Spot[];
  width: number;
  height: number;
}

/** One page of a rolled dungeon, among those of its map, its key and the players' map. */
export interface RolledPage {
  /** From 0. It is the last page, if a later one was wanted. */
  page: number;
  pages: number;
  /** Where each map starts. */
  contents: { title: string; page: number }[];
  picture: PagePicture;
}

/** Something to download. The options are those of the command that makes it. */
export type Order =
  /** `home` is the `file:` address of the folder that it will be unpacked into. */
  | { kind: "kit"; options: ExportOptions; home?: string | undefined }
  /** `only` is the start of the names of the files that are wanted. */
  | { kind: "dungeon"; options: RollOptions; only?: string | undefined }
  | { kind: "blank form"; options: FormOptions }
  | { kind: "printer test"; options: Pick<BuildOptions, "paper" | "backs" | "back-offset"> }
  | { kind: "theme"; name: string };

/** One file, which is a zip if the order came to several. */
export interface MadeFile {
  blob: Blob;
  /** Without its dot. */
  ending: string;
  /** Files that the theme names, and that are not in its zip. */
  missing?: string[];
}

/** Why nothing came of a job, to follow a colon. */
export interface Fault {
  fault: string;
}

/** Is told how many pictures are drawn, and says whether the rest are still wanted. */
export type Progress = (done: number, total: number) => Promise<boolean>;

/** Draws an SVG as a PNG, which a worker cannot do by itself. */
export type DrawPng = (svg: string, size: Size, options?: { dpi: number; isCutOut: boolean }) => Promise<Uint8Array>;

/** A page, or the first that has something of a level's own. Both count from 0. */
export type WantedPage = number | { level: number };

/** One page of one part. */
export interface PagePreview {
  part: Part;
  /** From 0. It is the last page, if a later one was wanted. */
  page: number;
  pages: number;
  picture?: PagePicture | undefined;
  /** Of the text as it stands; of the last that had no errors; or, if there has been none, with stand-ins. */
  state: "current" | "last good" | "rough";
  /** Only this page's part of the whole kit has been laid out, so its page numbers and faults may be out of date. */
  isGlimpse?: boolean;
  diagnostics: Diagnostic[];
  tables: Record<string, TableReport>;
  levels?: Preview["levels"];
  styles: Preview["styles"];
}

/** What a worker can be asked to do. */
export interface Jobs {
  preview(input: CompilerInput, part: Part, page: WantedPage, mayGlimpse?: boolean): Promise<PagePreview>;
  check(input: CompilerInput, only: Part[] | undefined): Promise<Diagnostic[]>;
  printedRoom(input: CompilerInput, path: KeyPath): Promise<PrintedRoom | undefined>;
  thumbnail(subject: Subject, style: string): Promise<string | undefined>;
  iconNames(): Promise<string[]>;
  bestiaryPictures(input: CompilerInput): Promise<string[]>;
  /** It gives nothing if there are errors. */
  odds(input: CompilerInput): Promise<Chapter[] | undefined>;
  roll(input: CompilerInput, play: string, seed: string, page: number): Promise<RolledPage | Fault>;
  make(input: CompilerInput, order: Order, progress: Progress): Promise<MadeFile | Fault>;
}
