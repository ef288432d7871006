/** What a chat or a forum wraps text in, and people copy along with it. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;

/** The text of a file however it was saved: UTF-8, UTF-16 or Windows-1252, with any line ends. */
export function decodeText(content: Uint8Array | string): string {
  const text = typeof content === "string" ? content : decodeBytes(content);
  return text
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n")
    .replace(CODE_FENCE, "");
}

// What Windows-1252 has at 0x80 to 0x9F. Some releases of Node decode it as Latin-1, which has controls there.
const WINDOWS_PUNCTUATION = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_PUNCTUATION[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}
