// The page's end of the workers: each checker queues its calls, and starts a new worker after a failure.

import type { Calls, Message, Reply, Settings } from "./protocol.ts";

/** The worker's script, which `bundle.js` puts here. */
declare const WORKER: string;

const PATIENCE_SECONDS = 60;

/** An answer that is no longer wanted gets this many milliseconds more, since a new worker takes time too. */
const GRACE = 400;

/** The checker said no, and why. */
export class Refusal extends Error {}

/** The library, which the page carries gzipped and in base 64. */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** A worker for each kind of work, started when it is first needed, so that a slow answer holds up no other kind. */
export class Checkers {
  readonly findings: Checker;
  readonly games: Checker;
  readonly season: Checker;
  /** For what a button asks: files, fixes, downloads and settings. */
  readonly errands: Checker;

  constructor(module: Promise<WebAssembly.Module>) {
    this.findings = new Checker(module);
    this.games = new Checker(module);
    this.season = new Checker(module);
    this.errands = new Checker(module);
  }

  /** Rejects settings that the library refuses, and then leaves the old ones in force. */
  async configure(settings: Settings): Promise<void> {
    if (Object.keys(settings).length > 0) await this.errands.ask("configure", settings);
    for (const checker of [this.findings, this.games, this.season, this.errands]) checker.settings = settings;
  }
}

/** The latest call. It has `stop` once the worker has been sent it, and stopping it after its end does nothing. */
interface Current {
  isAbandoned: boolean;
  stop?: () => void;
}

export class Checker {
  static readonly #script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  /** The worker is given them before its next call. */
  settings: Settings = {};
  readonly #module: Promise<WebAssembly.Module>;
  #running: { worker: Worker; settings?: Settings } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #current: Current | undefined;

  constructor(module: Promise<WebAssembly.Module>) {
    this.#module = module;
  }

  ask<Call extends keyof Calls>(call: Call, ...parameters: Parameters<Calls[Call]>) {
    const answer = this.#queue.then(() => this.#call({ call, parameters }));
    this.#queue = answer.catch(() => {});
    return answer as Promise<ReturnType<Calls[Call]>>;
  }

  /** The answer to the call that is under way is no longer wanted. If it does not come soon, the call is stopped. */
  abandon(): void {
    const current = this.#current;
    if (!current || current.isAbandoned) return;
    current.isAbandoned = true;
    if (current.stop) setTimeout(current.stop, GRACE);
  }

  async #call(message: Message): Promise<unknown> {
    const current: Current = { isAbandoned: false };
    this.#current = current;
    if (!this.#running) {
      const module = await this.#module;
      this.#running = { worker: new Worker(Checker.#script) };
      this.#running.worker.postMessage(module);
    }
    const [running, { settings }] = [this.#running, this];
    if (running.settings !== settings) await this.#send(running.worker, { call: "configure", parameters: [settings] });
    running.settings = settings;
    if (current.isAbandoned) throw new Error("abandoned");
    return this.#send(running.worker, message, current);
  }

  async #send(worker: Worker, message: Message, current?: Current): Promise<unknown> {
    let timer = 0;
    const reply = await new Promise<Reply>((resolve) => {
      const giveUp = () => resolve({ failure: `no answer in ${PATIENCE_SECONDS} seconds` });
      timer = window.setTimeout(giveUp, PATIENCE_SECONDS * 1000);
      if (current) current.stop = () => resolve({ failure: "abandoned" });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => resolve({ failure: event.message ?? "it did not start" });
      worker.postMessage(message);
    });
    clearTimeout(timer);
    if ("answer" in reply) return reply.answer;
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    worker.terminate();
    this.#running = undefined;
    throw new Error(reply.failure);
  }
}

/** What to tell someone about an error. */
export function reason(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return `the checker failed (${error instanceof Error ? error.message : error})`;
}
