import { join } from "node:path";
import { calibrate } from "../commands/calibrate.js";
import { type FormOptions, form } from "../commands/form.js";
import { writeGroup } from "../node/output.js";
import { commandHost } from "./host.js";
import { EXIT, type Terminal } from "./terminal.js";
import { writing } from "./writing.js";

type Flags<Options> = Options & { out?: string | undefined };

async function writeOne(
  out: string | undefined,
  file: string,
  bytes: Uint8Array,
  advice: (path: string) => string,
  terminal: Terminal,
): Promise<number> {
  const folder = out || "out";
  if (!(await writing(() => writeGroup(folder, file, [{ file, bytes }]), terminal))) return EXIT.badTheme;
  terminal.out(advice(join(folder, file)));
  return EXIT.done;
}

export async function calibrateCommand(
  { out, ...options }: Flags<Parameters<typeof calibrate>[1] & object>,
  terminal: Terminal,
): Promise<number> {
  const advice = (path: string): string =>
    `Print ${path} on both sides of one sheet, at actual size (100%), and follow what it says.`;
  return writeOne(out, "calibrate.pdf", await calibrate(commandHost, options), advice, terminal);
}

export async function formCommand({ out, ...options }: Flags<FormOptions>, terminal: Terminal): Promise<number> {
  const advice = (path: string): string =>
    `Print ${path} and fill it in by pen, or type in it in a browser and save it under another name. Latin, Greek and Cyrillic can be typed; other scripts may not show.`;
  return writeOne(out, "form.pdf", await form(commandHost, options), advice, terminal);
}
