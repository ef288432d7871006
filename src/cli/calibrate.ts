import { join } from "node:path";
import { calibrate } from "../calibrate.js";
import { nodeHost } from "../node/host.js";
import { writeFiles } from "../node/write.js";
import type { BuildFlags } from "./build.js";
import { writing } from "./faults.js";
import { EXIT, type Terminal } from "./terminal.js";

const FILE = "calibrate.pdf";

export async function calibrateCommand({ out, ...options }: BuildFlags, terminal: Terminal): Promise<number> {
  const folder = out || "out";
  const bytes = await calibrate(nodeHost, options);
  if (!(await writing(folder, () => writeFiles(folder, [{ file: FILE, bytes }]), terminal))) return EXIT.badTheme;
  terminal.out(
    `Print ${join(folder, FILE)} on both sides of one sheet, at actual size (100%), and follow what it says.`,
  );
  return EXIT.done;
}
