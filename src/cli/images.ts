import type { Host } from "../assets/host.js";
import type { Diagnostic } from "../base/diagnostic.js";
import type { ThemeSource } from "../base/files.js";
import { buildImages, checkImages } from "../commands/images.js";
import { writeImages } from "../node/write-images.js";
import { type ExportOptions, readExport } from "../pipeline/export-options.js";
import type { CheckResult } from "../pipeline/prepare.js";
import { lackOfRenderer, showDiagnostics } from "./faults.js";
import { commandHost } from "./host.js";
import { imageSummary } from "./summary.js";
import { progressBar, type Terminal } from "./terminal.js";
import { type BuildStatus, writing } from "./writing.js";

/** What stands in an export's way on this computer, whatever the theme. */
async function lacksHere(source: ThemeSource, options: ExportOptions): Promise<Diagnostic[]> {
  return readExport(options)?.format === "png" ? lackOfRenderer(source) : [];
}

export async function checkImagesHere(source: ThemeSource, host: Host, options: ExportOptions): Promise<CheckResult> {
  const { diagnostics, tables } = await checkImages(source, host, options);
  return { diagnostics: [...(await lacksHere(source, options)), ...diagnostics], tables };
}

export async function buildImagesTo(
  out: string,
  source: ThemeSource,
  options: ExportOptions,
  terminal: Terminal,
): Promise<BuildStatus> {
  const lacks = await lacksHere(source, options);
  const { images, diagnostics } = await buildImages(source, commandHost, options);
  showDiagnostics([...lacks, ...diagnostics], terminal);
  if (!images || lacks.length) return "refused";

  const onProgress = (done: number, total: number): void => terminal.status?.(progressBar(done, total));
  const written = await writing(
    (signal) => writeImages(images, out, { signal, onProgress }).finally(() => terminal.status?.("")),
    terminal,
  );
  if (!written) return "failed";
  terminal.out(imageSummary(images, written.folder));
  return "written";
}
