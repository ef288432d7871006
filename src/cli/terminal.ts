/** Results go to `out`, and all else to `err`. */
export interface Terminal {
  out(text: string): void;
  err(text: string): void;
  /** Ends a command that would otherwise run until it is interrupted. */
  signal?: AbortSignal;
}

export const EXIT = { done: 0, badTheme: 1, badCall: 2 } as const;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
