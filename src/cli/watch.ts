import { statSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { Terminal } from "./terminal.js";

const INTERVAL = 10;

/** Enough to tell that a file has changed, come or gone. */
function stateOf(file: string): string {
  try {
    const { mtimeMs, size, ino } = statSync(file);
    return `${mtimeMs} ${size} ${ino}`;
  } catch {
    return "absent";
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
  while (!terminal.signal?.aborted) {
    const stale = seen.filter(
      ({ files }) => !files.size || [...files].some(([file, state]) => stateOf(file) !== state),
    );
    for (const { job, files } of stale) {
      files.clear();
      await job((file) => files.set(file, stateOf(file)));
    }
    if (stale.length) terminal.err("Watching for changes. Press Ctrl+C to stop.");
    await pause(INTERVAL);
  }
}
