export interface WrittenOverlayWords {
  verbs: string;
  relatives: string;
  unreal: string;
  flooded: string;
  waterless: string;
  /** Lists that the rules name with an @. */
  sets: Record<string, string>;
  rules: { overlay: string; is: string; with?: string[]; unless?: string }[];
  liquids: Record<string, string>;
  bridges: Record<string, string>;
  signs: Record<string, string>;
}

export type Words = ReadonlySet<string>;

/** It applies to an entry that is about one of `is`, and has a word of each list in `with`. */
interface Rule {
  /** An overlay or a piece of furniture, or "none" for a marker. */
  overlay: string;
  is: Words;
  with: Words[];
  /** Words that its picture would contradict. */
  unless: Words;
}

/** The words of one language that a special's overlay is chosen by. They are listed in templates/words/overlays/. */
export interface OverlayWords {
  /** These two end the name of a thing. */
  verbs: Words;
  relatives: Words;
  /** No drawing is right for a thing that is one of these, nor any furniture for one that is broken. */
  unreal: Words;
  /** These, before a place's name, put it under water. */
  flooded: Words;
  /** No water is drawn for what is dry, or full of something else. */
  waterless: Words;
  broken: Words;
  /** The first that applies is taken. */
  rules: Rule[];
  /** All that the rules are about. */
  things: Words;
  liquids: [name: string, words: Words][];
  bridges: [name: string, words: Words][];
  signs: [icon: string, words: Words][];
}

export function openOverlayWords(written: WrittenOverlayWords): OverlayWords {
  const listed = (words: string): string[] =>
    words.split(" ").flatMap((word) => (word.startsWith("@") ? listed(written.sets[word.slice(1)] ?? "") : word || []));
  const setOf = (words = ""): Words => new Set(listed(words));
  const named = (lists: Record<string, string>): [string, Words][] =>
    Object.entries(lists).map(([name, words]) => [name, setOf(words)]);
  return {
    verbs: setOf(written.verbs),
    relatives: setOf(written.relatives),
    unreal: setOf(written.unreal),
    flooded: setOf(written.flooded),
    waterless: setOf(written.waterless),
    broken: setOf("@broken"),
    rules: written.rules.map((rule) => ({
      overlay: rule.overlay,
      is: setOf(rule.is),
      with: (rule.with ?? []).map((words) => setOf(words)),
      unless: setOf(rule.unless),
    })),
    things: setOf(written.rules.map(({ is }) => is).join(" ")),
    liquids: named(written.liquids),
    bridges: named(written.bridges),
    signs: named(written.signs),
  };
}
