/** Where the icons lie in the JSON that Iconify packs them in. Each drawing runs from its start to the next one's. */
export interface IconPlaces {
  names: readonly string[];
  /** One more than the names. */
  starts: readonly number[];
}

export interface IconFile extends IconPlaces {
  textAt(from: number, to: number): string;
}

const BODY = /"([\w-]+)":\s*\{\s*"body":\s*"/y;

/** Finds the icons in the file's text. To parse all six megabytes would take ten times as long. */
export function iconsIn(json: string): IconFile {
  const names: string[] = [];
  const starts: number[] = [];
  for (let found = json.indexOf('"body"'); found >= 0; found = json.indexOf('"body"', found + 1)) {
    BODY.lastIndex = json.lastIndexOf('"', json.lastIndexOf('"', found - 1) - 1);
    const name = BODY.exec(json)?.[1];
    if (!name) continue;
    names.push(name);
    starts.push(BODY.lastIndex);
  }
  return { names, starts: [...starts, json.length], textAt: (from, to) => json.slice(from, to) };
}
