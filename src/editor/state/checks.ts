import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Diagnostic } from "../../base/diagnostic.js";
import type { Part } from "../../pipeline/parts.js";
import { namedFiles } from "../document/named-files.js";
import { type Problem, problemsIn } from "../document/problems.js";
import { latestOnly, WORKERS } from "../worker/client.js";
import type { CompilerInput, PagePreview, WantedPage } from "../worker/jobs.js";
import type { OpenTheme } from "./open-themes.js";
import type { Snapshot } from "./theme-store.js";

/** The whole kit is checked once typing has paused for this many milliseconds. */
const PAUSE = 450;

const NOT_ADDED = { reason: "it has not been added", hint: 'drop it on this page, or add it under "Your own files"' };
const NOT_SAVED = {
  reason: "the saved theme does not name it",
  hint: 'save the theme, if the file is in its folder; or add the file under "Your own files"',
};

/** Keeps the preview and the list of problems up with the theme. */
export class Checks {
  readonly #theme: OpenTheme;
  readonly wanted = signal<{ part: Part; page: WantedPage }>({ part: "sheet", page: 0 });
  /** With the theme that it was made from, which may be a keystroke behind. */
  readonly preview = signal<(PagePreview & { snapshot: Snapshot }) | undefined>(undefined);
  readonly problems = signal<readonly Problem[]>([]);
  /** Why the last try at each job came to nothing. */
  readonly #failures = signal<{ preview?: string | undefined; check?: string | undefined }>({});
  readonly failure = computed(() => this.#failures.value.preview ?? this.#failures.value.check);
  #previewer: Awaited<ReturnType<typeof WORKERS.preview>> | undefined;
  #found: { inPart: Diagnostic[]; inKit: Diagnostic[] } = { inPart: [], inKit: [] };

  /** The pictures of the bestiary, as of the last whole check. Its spreadsheet may name some that the text does not. */
  readonly bestiaryPictures = signal<readonly string[]>([]);

  /** All that a worker needs to compile the theme as it stands. */
  readonly input = computed(() => this.inputFor(this.#theme.store.text.value));

  constructor(theme: OpenTheme) {
    this.#theme = theme;
  }

  /** The same for an earlier text, with the files as they are now. */
  inputFor(text: string): CompilerInput {
    const { store, copy, disk } = this.#theme;
    const [files, folder] = [store.files.value, disk?.files.value];
    const named = [...new Set([...namedFiles(text).map(({ path }) => path), ...this.bestiaryPictures.value])];
    const absent = disk ? (disk.unreachable.value ?? NOT_SAVED) : NOT_ADDED;
    const filesStamp = JSON.stringify([copy.id, files, named, folder?.stamp, absent]);
    return { id: copy.id, text, files, named, inFolder: folder?.found, absent, filesStamp };
  }

  follow(stop: AbortSignal): void {
    const checkKit = latestOnly(() => this.#attempt("check", () => this.#checkKit()));
    let timer: number | undefined;
    /** The theme as it was when typing paused, until its glimpse has given way to a whole preview. */
    let paused: CompilerInput | undefined;
    const show = latestOnly(async () => {
      clearTimeout(timer);
      const { disk } = this.#theme;
      if (stop.aborted || (disk && !disk.files.value)) return;
      const isSettling = paused === this.input.value;
      paused = undefined;
      await this.#attempt("preview", () => this.#show(!isSettling));
      if (!isSettling) timer = window.setTimeout(() => stop.aborted || settle(), PAUSE);
    });
    const settle = (): void => {
      paused = this.preview.value?.isGlimpse ? this.input.value : undefined;
      if (paused) show();
      checkKit();
    };
    const unwatch = effect(() => {
      void [this.input.value, this.wanted.value];
      untracked(show);
    });
    stop.addEventListener("abort", unwatch);
  }

  /** Whether the theme and its files are still as they were. */
  isCurrent({ text, filesStamp }: CompilerInput): boolean {
    return text === this.input.value.text && filesStamp === this.input.value.filesStamp;
  }

  /** Shows where a level starts in a part, or with no level the part's first page. */
  turnToLevel(part: Part, level: number | undefined): void {
    this.wanted.value = { part, page: level === undefined ? 0 : { level } };
  }

  dismissFailure(): void {
    this.#failures.value = {};
  }

  async #attempt(job: "preview" | "check", work: () => Promise<void>): Promise<void> {
    const failure = await work().catch(({ message }: Error) => message);
    this.#failures.value = { ...this.#failures.value, [job]: failure };
  }

  async #show(mayGlimpse: boolean): Promise<void> {
    const [input, snapshot, wanted] = [this.input.value, this.#theme.store.snapshot.value, this.wanted.value];
    // With no wait before it is asked, the worker starts while the form is still being drawn.
    this.#previewer ??= await WORKERS.preview();
    const preview = await this.#previewer.preview(input, wanted.part, wanted.page, mayGlimpse);
    batch(() => {
      // A preview that is a keystroke behind is better than none, but not one of another page.
      if (wanted === this.wanted.value) this.preview.value = { ...preview, snapshot };
      this.#note(input, { inPart: preview.diagnostics });
    });
  }

  async #checkKit(): Promise<void> {
    const input = this.input.value;
    const jobs = await WORKERS.rest();
    this.#note(input, { inKit: await jobs.check(input, undefined) });
    const pictures = await jobs.bestiaryPictures(input);
    if (pictures.join("\n") !== this.bestiaryPictures.value.join("\n")) this.bestiaryPictures.value = pictures;
  }

  #note(input: CompilerInput, found: { inPart?: Diagnostic[]; inKit?: Diagnostic[] }): void {
    if (!this.isCurrent(input)) return;
    const { inPart, inKit } = { ...this.#found, ...found };
    // What the part's own check would find again, if it were still so, need not wait for the next whole one.
    const elsewhere = found.inKit ? inKit.filter((each) => !inPart.some((other) => isSame(each, other))) : inKit;
    this.#found = { inPart, inKit: elsewhere };
    const problems = problemsIn(input.text, [...inPart, ...elsewhere]);
    if (problems.length || this.problems.value.length) this.problems.value = problems;
  }
}

const isSame = (a: Diagnostic, b: Diagnostic): boolean => a.line === b.line && a.message === b.message;
