import { type IconSet, type Icons, openIcons } from "./art/icons.js";
import { type Family, type Font, openFont } from "./drawing/font.js";

/** What the compiler needs from the place where it runs. It reads no files itself, so it runs in a browser too. */
export interface Host {
  /** A file of the package's `fonts/` folder, by name. */
  font(file: string): Promise<Uint8Array>;
  /** `icons.json` of the package `@iconify-json/game-icons`. */
  icons(): Promise<IconSet>;
}

export interface Supplies {
  text: Family;
  display: Family;
  icons: Icons;
}

const loaded = new WeakMap<Host, Supplies>();

/** Fonts and icons, opened once for each host so that a second build reuses the shaped words. */
export async function loadSupplies(host: Host): Promise<Supplies> {
  const font = async (name: string): Promise<Font> => openFont(await host.font(`${name}.ttf`));
  const load = async (): Promise<Supplies> => {
    const [regular, bold, italic, boldItalic, caps, icons] = await Promise.all([
      font("AlegreyaSans-Regular"),
      font("AlegreyaSans-Bold"),
      font("AlegreyaSans-Italic"),
      font("AlegreyaSans-BoldItalic"),
      font("AlegreyaSC-Bold"),
      host.icons(),
    ]);
    return {
      text: { regular, bold, italic, boldItalic },
      display: { regular: caps, bold: caps, italic: caps, boldItalic: caps },
      icons: openIcons(icons),
    };
  };
  const supplies = loaded.get(host) ?? (await load());
  loaded.set(host, supplies);
  return supplies;
}
