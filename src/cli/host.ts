import { openSync, readSync } from "node:fs";
import { type CommandHost, ICON_FILE } from "../assets/assets.js";
import { iconsPath, nodeHost } from "../node/host.js";
import { iconPlaces } from "./icon-places.js";

/** A command needs a few dozen of four thousand icons, and reads only those. */
export const commandHost: CommandHost = {
  ...nodeHost,
  [ICON_FILE]() {
    const file = openSync(iconsPath(), "r");
    const textAt = (from: number, to: number): string => {
      const bytes = Buffer.allocUnsafe(to - from);
      return bytes.toString("latin1", 0, readSync(file, bytes, 0, bytes.length, from));
    };
    return { ...iconPlaces(), textAt };
  },
};
