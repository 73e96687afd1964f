// Work that is asked for at every keystroke, but of which only the latest run matters.

export class Job {
  readonly #work: () => Promise<void>;
  #timer = 0;
  #running: Promise<void> = Promise.resolve();
  #isQueued = false;

  constructor(work: () => Promise<void>) {
    this.#work = work;
  }

  /** Runs it once `pause` milliseconds pass with no new request, and any earlier run has ended. */
  request(pause: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#queue(), pause);
  }

  #queue(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    const run = () => {
      this.#isQueued = false;
      return this.#work();
    };
    this.#running = this.#running.then(run).catch(reportError);
  }
}

/** Copying a large sheet takes a frame or more, so that waits for a break in the typing. */
export function pauseFor(size: number): number {
  return size > 100_000 ? 400 : 0;
}
