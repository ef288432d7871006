import { join, parse } from "node:path";
import { type BuildOptions, OptionError } from "../base/options.js";
import { build } from "../compile.js";
import { nodeHost } from "../node/host.js";
import { writeKit } from "../node/write.js";
import { diskFault, showDiagnostics, tryOpen } from "./faults.js";
import { summary } from "./summary.js";
import { EXIT, type Terminal } from "./terminal.js";

/** Builds each theme. A bad one does not stop the others. */
export async function buildCommand(
  themes: readonly string[],
  out: string | undefined,
  options: BuildOptions,
  terminal: Terminal,
): Promise<number> {
  if (out === "") throw new OptionError("--out needs the name of a folder");
  const nameOf = (theme: string): string => parse(theme).name.replace(/^\.+$/, "theme");
  const twin = themes.find((theme, i) =>
    themes.slice(0, i).some((other) => nameOf(other).toLowerCase() === nameOf(theme).toLowerCase()),
  );
  if (twin)
    throw new OptionError(
      `two themes would share the folder "${nameOf(twin)}": rename one, or build them one at a time`,
    );

  let status: number = EXIT.done;
  for (const theme of themes) {
    const folder = out !== undefined && themes.length === 1 ? out : join(out ?? "out", nameOf(theme));
    if (!(await buildOne(theme, folder, options, terminal))) status = EXIT.badTheme;
  }
  return status;
}

async function buildOne(theme: string, folder: string, options: BuildOptions, terminal: Terminal): Promise<boolean> {
  const source = await tryOpen(theme);
  if (!("content" in source)) {
    showDiagnostics([source], undefined, terminal);
    return false;
  }
  const { kit, diagnostics } = await build(source, nodeHost, options);
  showDiagnostics(diagnostics, source, terminal);
  if (!kit) {
    terminal.err(`Nothing was written for ${theme}.`);
    return false;
  }
  try {
    await writeKit(kit, folder);
  } catch (thrown) {
    terminal.err(
      `error: cannot write to ${folder}: ${diskFault(thrown)}\n = hint: mend that, or choose another folder with --out`,
    );
    return false;
  }
  terminal.out(summary(kit, folder));
  return true;
}
