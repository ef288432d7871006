import type { YAMLError } from "yaml";
import { type Diagnostic, error, type Span } from "../base/diagnostic.js";

/** Text as YAML will take it whole. */
export function quoted(text: string): string {
  return text.includes('"') || text.includes("\\") ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

/** The parser's errors in a player's words: one a line, with the line corrected where that can be done. */
export function explainSyntax(
  errors: readonly YAMLError[],
  source: string,
  spanAt: (start: number, end: number) => Span,
): Diagnostic[] {
  const lines = source.split("\n");
  const explained: Diagnostic[] = [];
  let lastLine = -Infinity;
  for (const fault of errors) {
    const span = spanAt(...fault.pos);
    const known = explainLine(fault, lines, span);
    // One slip makes the parser stumble on the lines after it too.
    const isEcho = span.line === lastLine || (!known && explained.length > 0);
    lastLine = span.line;
    if (isEcho) continue;
    explained.push(
      known ??
        error(
          span,
          `YAML cannot read this line (${fault.message.replace(/^./, (first) => first.toLowerCase())})`,
          'check that it lines up with its neighbours, that a key ends in ": ", and that a list entry starts with "- "',
        ),
    );
  }
  return explained;
}

function explainLine(fault: YAMLError, lines: readonly string[], span: Span): Diagnostic | undefined {
  const line = lines[span.line - 1] ?? "";
  if (fault.code === "MULTIPLE_DOCS") {
    return error(span, "a line of three dashes starts a second theme", "remove it, or put each theme in its own file");
  }
  if (/^ *\t/.test(line)) {
    const mended = line.replace(/^\s+/, (indent) => indent.replaceAll("\t", "  "));
    return error({ ...span, column: 1, length: 1 }, "this line is indented with a tab", `use spaces: ${mended}`);
  }
  if (fault.code === "MISSING_CHAR" && /quote/.test(fault.message)) {
    const index = lines.findLastIndex((each, i) => i < span.line && /^("[^"]*|'[^']*)$/.test(splitLine(each).text));
    if (index >= 0) return needsQuotes(lines[index] ?? "", { ...span, line: index + 1 }, "this quote is never closed");
  }
  const { text } = splitLine(line);
  if (/^["']/.test(text)) return needsQuotes(line, span, "text that starts with a quote must be quoted as a whole");
  if (/^[*[@`%>|!&]/.test(text)) return needsQuotes(line, span, `YAML cannot read text that starts with ${text[0]}`);
  if (fault.code === "BLOCK_AS_IMPLICIT_KEY" && /:(\s|$)/.test(text)) {
    return needsQuotes(line, span, "YAML takes the second colon on this line for another key");
  }
  return undefined;
}

/** A line's indent, dash and key, and the text after them. */
function splitLine(line: string): { lead: string; text: string } {
  const lead = /^\s*(?:-\s+(?:text:\s+)?|[^"'*[{:]+:\s+)?/.exec(line)?.[0] ?? "";
  return { lead, text: line.slice(lead.length).trimEnd() };
}

function needsQuotes(line: string, span: Span, message: string): Diagnostic {
  const { lead, text } = splitLine(line);
  const place = { ...span, column: lead.length + 1, length: text.length };
  return error(place, message, `write it as: ${lead.trimStart()}${quoted(text)}`);
}
