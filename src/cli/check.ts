import { hasErrors } from "../base/diagnostic.js";
import type { BuildOptions } from "../base/options.js";
import { check } from "../compile.js";
import { nodeHost } from "../node/host.js";
import { showDiagnostics, tryOpen } from "./faults.js";
import { counted, EXIT, type Terminal } from "./terminal.js";

export async function checkCommand(
  theme: string,
  asJson: boolean,
  options: BuildOptions,
  terminal: Terminal,
): Promise<number> {
  const opened = await tryOpen(theme);
  const result = "content" in opened ? await check(opened, nodeHost, options) : { diagnostics: [opened], tables: {} };
  const { diagnostics } = result;
  if (asJson) terminal.out(JSON.stringify(result, undefined, 2));
  else {
    showDiagnostics(diagnostics, "content" in opened ? opened : undefined, terminal);
    const errors = diagnostics.filter(({ severity }) => severity === "error").length;
    const warnings = diagnostics.length - errors;
    const verdict = errors ? `has ${counted(errors, "error")}` : "is ready to build";
    terminal.out(`${theme} ${verdict}${warnings ? `, with ${counted(warnings, "warning")}` : ""}.`);
  }
  return hasErrors(diagnostics) ? EXIT.badTheme : EXIT.done;
}
