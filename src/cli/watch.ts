import { statSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { Terminal } from "./terminal.js";

const INTERVAL = 10;
/** An editor may empty or remove a file before it writes it again. That is a change only if it lasts for so many looks. */
const LOOKS_FOR_A_SAVE = 50;
const [ABSENT, EMPTY] = ["absent", "empty"];

/** Enough to tell that a file has changed, come or gone. */
function stateOf(file: string): string {
  try {
    const { mtimeMs, size, ino } = statSync(file);
    return size ? `${mtimeMs} ${size} ${ino}` : EMPTY;
  } catch {
    return ABSENT;
  }
}

/** A piece of work that calls `uses` with each file before it reads it. */
export type WatchedJob = (uses: (file: string) => void) => Promise<unknown>;

/**
 * Does each job, and again whenever one of its files changes, until `signal` aborts. Files are polled because editors
 * save by swapping a file for a new one, which a watch on the old one misses.
 */
export async function watch(jobs: readonly WatchedJob[], terminal: Terminal): Promise<void> {
  const seen = jobs.map((job) => ({ job, files: new Map<string, string>() }));
  let looks = 0;
  while (!terminal.signal?.aborted) {
    const changes = seen.map(({ files }) =>
      [...files].flatMap(([file, before]) => [stateOf(file)].filter((state) => state !== before)),
    );
    looks = changes.flat().some((state) => state === ABSENT || state === EMPTY) ? looks + 1 : 0;
    const isSaving = looks > 0 && looks < LOOKS_FOR_A_SAVE;
    const stale = isSaving ? [] : seen.filter(({ files }, i) => !files.size || changes[i]?.length);
    for (const { job, files } of stale) {
      files.clear();
      await job((file) => files.set(file, stateOf(file)));
    }
    if (stale.length) {
      looks = 0;
      terminal.err("Watching for changes. Press Ctrl+C to stop.");
    }
    await pause(INTERVAL);
  }
}
