import { hasErrors } from "../base/diagnostic.js";
import { counted } from "../base/lists.js";
import { check } from "../commands/build.js";
import { readExport } from "../pipeline/export-options.js";
import type { BuildFlags } from "./build.js";
import { showDiagnostics, tryOpen } from "./faults.js";
import { commandHost } from "./host.js";
import { EXIT, type Terminal } from "./terminal.js";

export async function checkCommand(
  theme: string,
  options: BuildFlags & { json?: boolean | undefined },
  terminal: Terminal,
): Promise<number> {
  const checker = readExport(options) ? (await import("./images.js")).checkImagesHere : check;
  const opened = await tryOpen(theme, options["allow-folder"]);
  const result =
    "content" in opened ? await checker(opened, commandHost, options) : { diagnostics: [opened], tables: {} };
  const { diagnostics } = result;
  if (options.json) terminal.out(JSON.stringify(result, undefined, 2));
  else {
    showDiagnostics(diagnostics, terminal);
    const errors = diagnostics.filter(({ severity }) => severity === "error").length;
    const warnings = diagnostics.length - errors;
    const verdict = errors ? `has ${counted(errors, "error")}` : "is ready to build";
    terminal.out(`${theme} ${verdict}${warnings ? `, with ${counted(warnings, "warning")}` : ""}.`);
  }
  return hasErrors(diagnostics) ? EXIT.badTheme : EXIT.done;
}
