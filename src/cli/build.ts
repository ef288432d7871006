import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { ThemeSource } from "../base/files.js";
import { build } from "../commands/build.js";
import { folderFor } from "../node/themes.js";
import { writeKit } from "../node/write-kit.js";
import { type ExportOptions, readExport } from "../pipeline/export-options.js";
import { OptionError } from "../pipeline/options.js";
import { PARTS } from "../pipeline/parts.js";
import { FILES_ALONE } from "../pipeline/prepare.js";
import { showDiagnostics, tryOpen } from "./faults.js";
import { commandHost } from "./host.js";
import { summary } from "./summary.js";
import { EXIT, type Terminal } from "./terminal.js";
import { type WatchedJob, watch } from "./watch.js";
import { type BuildStatus, writing } from "./writing.js";

export interface BuildFlags extends ExportOptions {
  out?: string | undefined;
  watch?: boolean | undefined;
  "allow-folder"?: string[] | undefined;
}

/** Builds each theme. A bad one does not stop the others. */
export async function buildCommand(themes: readonly string[], flags: BuildFlags, terminal: Terminal): Promise<number> {
  const { out } = flags;
  if (out === "") throw new OptionError("--out needs the name of a folder");
  const stray =
    flags.only && themes.slice(1).find((theme) => PARTS.some((part) => part === theme) && !existsSync(theme));
  if (stray)
    throw new OptionError(`put commas between the parts, as in --only ${[...(flags.only ?? []), stray].join()}`);
  const builder = readExport(flags) ? (await import("./images.js")).buildImagesTo : buildKitTo;
  const twin = themes.find((theme, i) =>
    themes.slice(0, i).some((other) => folderFor(other).toLowerCase() === folderFor(theme).toLowerCase()),
  );
  if (twin)
    throw new OptionError(
      `two themes would share the folder "${folderFor(twin)}": rename one, or build them one at a time`,
    );

  const jobs = themes.map((theme): WatchedJob => {
    const folder = out !== undefined && themes.length === 1 ? out : join(out ?? "out", folderFor(theme));
    return (uses) => buildOne(theme, (source) => builder(folder, source, flags, terminal), flags, uses, terminal);
  });
  if (flags.watch) {
    await watch(jobs, terminal);
    return EXIT.done;
  }
  let status: number = EXIT.done;
  for (const job of jobs) if (!(await job(() => {}))) status = EXIT.badTheme;
  return status;
}

async function buildOne(
  theme: string,
  work: (source: ThemeSource) => Promise<BuildStatus>,
  flags: BuildFlags,
  uses: (file: string) => void,
  terminal: Terminal,
): Promise<boolean> {
  uses(theme);
  const source = await tryOpen(theme, flags["allow-folder"]);
  if (!("content" in source)) {
    showDiagnostics([source], terminal);
    return false;
  }
  const readFile = (path: string): Promise<Uint8Array> => {
    uses(resolve(dirname(source.file), path.replaceAll("\\", "/")));
    return source.readFile(path);
  };
  const status = await work({ ...source, readFile });
  if (status === "refused") terminal.err(`Nothing was written for ${theme}.`);
  return status === "written";
}

async function buildKitTo(
  folder: string,
  source: ThemeSource,
  flags: BuildFlags,
  terminal: Terminal,
): Promise<BuildStatus> {
  const options = { ...flags, [FILES_ALONE]: true };
  const { kit, diagnostics } = await build(source, commandHost, options);
  showDiagnostics(diagnostics, terminal);
  if (!kit) return "refused";
  if (!(await writing(() => writeKit(kit, folder, { onlyChanged: flags.watch }), terminal))) return "failed";
  terminal.out(summary(kit, folder));
  return "written";
}
