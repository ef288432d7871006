import { type Icons, openIcons } from "./art/icons.js";
import type { Style } from "./art/style.js";
import { remember } from "./base/lists.js";
import { type Family, type Font, openFont } from "./drawing/font.js";
import type { Host } from "./host.js";

export interface Supplies {
  text: Family;
  display: Family;
  icons: Icons;
}

/** Fonts and icons are opened once for each host, so that a second build reuses the shaped words. */
const stores = new WeakMap<Host, { fonts: Map<string, Font>; icons: Icons }>();

export async function loadSupplies(host: Host, { fonts: names }: Style): Promise<Supplies> {
  const store = stores.get(host) ?? { fonts: new Map<string, Font>(), icons: openIcons(await host.icons()) };
  stores.set(host, store);
  const font = async (name: string): Promise<Font> => {
    const bytes = store.fonts.has(name) ? new Uint8Array() : await host.font(`${name}.ttf`);
    return remember(store.fonts, name, () => openFont(bytes));
  };
  const [regular, bold, italic, boldItalic, display] = await Promise.all([
    font(`${names.text}-Regular`),
    font(`${names.text}-Bold`),
    font(`${names.text}-Italic`),
    font(`${names.text}-BoldItalic`),
    font(names.display),
  ]);
  return {
    text: { regular, bold, italic, boldItalic, fallbacks: [] },
    display: { regular: display, bold: display, italic: display, boldItalic: display, fallbacks: [bold] },
    icons: store.icons,
  };
}
