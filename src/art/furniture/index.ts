import * as household from "./household.js";
import type { Drawing } from "./parts.js";
import * as sacred from "./sacred.js";

/** A drawing for each piece in templates/furniture.json. */
export const FURNITURE: Record<string, Drawing> = { ...household, ...sacred };
