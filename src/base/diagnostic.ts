/** A stretch of one line of a source file. Lines and columns count from 1. */
export interface Span {
  file: string;
  line: number;
  column: number;
  length: number;
}

/** A fact about a theme, with its place; the fix is in the hints. */
export interface Diagnostic extends Span {
  severity: "error" | "warning";
  message: string;
  hints: string[];
}

export function error(span: Span, message: string, ...hints: string[]): Diagnostic {
  return { severity: "error", message, ...span, hints };
}

export function warning(span: Span, message: string, ...hints: string[]): Diagnostic {
  return { severity: "warning", message, ...span, hints };
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

/** In the order of the source, and each once: an alias or a card's copies would repeat them. */
export function inSourceOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const distinct = new Map(diagnostics.map((d) => [`${d.file}:${d.line}:${d.column}:${d.message}`, d]));
  return [...distinct.values()].sort((a, b) => a.line - b.line || a.column - b.column);
}

const EXCERPT_WIDTH = 100;

/** A diagnostic as a terminal shows it, with the line that it is about if `source` is given. */
export function formatDiagnostic(diagnostic: Diagnostic, source = ""): string {
  const { severity, message, file, line, column, length, hints } = diagnostic;
  const gutter = " ".repeat(String(line).length);
  const lines = [`${severity}: ${message}`, `${gutter}┌─ ${file}:${line}:${column}`];
  const text = source.split(/\r\n?|\n/)[line - 1];
  if (text) {
    const from = column > EXCERPT_WIDTH - 20 ? column - 20 : 0;
    const shown = text.slice(from, from + EXCERPT_WIDTH);
    const indent = column - 1 - from;
    lines.push(
      `${line}│ ${from ? "…" : ""}${shown}${text.length > from + EXCERPT_WIDTH ? "…" : ""}`,
      `${gutter}│ ${" ".repeat(indent + (from ? 1 : 0))}${"^".repeat(Math.max(1, Math.min(length, shown.length - indent)))}`,
    );
  }
  lines.push(...hints.map((hint) => `${gutter}= hint: ${hint}`));
  // A control character in a theme must not drive the terminal.
  return lines.map((each) => each.replace(/\p{Cc}/gu, " ")).join("\n");
}
