import { openSync, readSync } from "node:fs";
import { type Host, ICON_FILE } from "../assets/host.js";
import { iconsPath, nodeHost } from "../node/host.js";
import { iconPlaces } from "./icon-places.js";

/** A command needs a few dozen of four thousand icons, and reads only those. */
export const commandHost: Host = {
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
