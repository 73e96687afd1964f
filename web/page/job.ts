// Work that is asked for at every keystroke, but of which only the latest run matters.

export class Job {
  /** `isStale` says whether the job has been asked for again, or cancelled, since this run began. */
  readonly #work: (isStale: () => boolean) => Promise<void>;
  #timer = 0;
  #running: Promise<void> = Promise.resolve();
  #requests = 0;

  constructor(work: (isStale: () => boolean) => Promise<void>) {
    this.#work = work;
  }

  /** Runs it once `pause` milliseconds pass with no new request, and any earlier run has ended. */
  request(pause: number): void {
    this.cancel();
    const request = this.#requests;
    const isStale = () => request !== this.#requests;
    const queue = () => {
      this.#running = this.#running.then(() => (isStale() ? undefined : this.#work(isStale))).catch(reportError);
    };
    this.#timer = window.setTimeout(queue, pause);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#requests++;
  }
}

/** Copying a large sheet takes a frame or more, so that waits for a break in the typing. */
export function pauseFor(size: number): number {
  return size > 100_000 ? 400 : 0;
}
