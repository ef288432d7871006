export const MM_PER_POINT = 25.4 / 72;

const MM_PER_UNIT: Record<string, number> = { mm: 1, cm: 10, in: 25.4, inch: 25.4, '"': 25.4, pt: MM_PER_POINT };
const LENGTH = /^([-+−]?\d*[.,]?\d+)\s*(mm|cm|inch|in|"|pt)?$/;

/** Millimetres, from `25`, `2.5cm`, `2,5 cm`, `1in` or `72pt`. */
export function parseLength(text: string, usualUnit = "mm"): number | undefined {
  const [, amount, unit = usualUnit] = LENGTH.exec(text.trim().toLowerCase()) ?? [];
  return amount === undefined
    ? undefined
    : Number(amount.replace(",", ".").replace("−", "-")) * (MM_PER_UNIT[unit] ?? 1);
}

/** Several lengths. A unit on the last serves for those that have none, as in `2.5x3.5in`. */
export function parseLengths(text: string, separator: RegExp): number[] | undefined {
  const parts = text.trim().split(separator);
  const unit = LENGTH.exec(parts.at(-1)?.trim().toLowerCase() ?? "")?.[2];
  const lengths = parts.map((part) => parseLength(part, unit));
  return lengths.every((length) => length !== undefined) ? lengths : undefined;
}

/** "63.5 × 88.9 mm", for messages. */
export function formatSize({ width, height }: { width: number; height: number }): string {
  const mm = (length: number): number => Math.max(0, Math.floor(length * 10 + 1e-6) / 10);
  return `${mm(width)} × ${mm(height)} mm`;
}
