import { readFileSync } from "node:fs";
import { type IconPlaces, iconsIn } from "../art/icon-file.js";
import { iconsPath } from "../node/host.js";

/** The bundled command has the answer in place of this, from scripts/bundle.js. */
export function iconPlaces(): IconPlaces {
  const { names, starts } = iconsIn(readFileSync(iconsPath(), "latin1"));
  return { names, starts };
}
