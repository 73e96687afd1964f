// The page's end of a worker: it queues the calls, and starts a new worker after a failure.

import type { Calls, Message, Reply, Settings } from "./protocol.ts";

/** The worker's script, which `bundle.js` puts here. */
declare const WORKER: string;

const PATIENCE_SECONDS = 60;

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

export class Checker {
  static readonly #script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  readonly #module: Promise<WebAssembly.Module>;
  #worker: Worker | undefined;
  #settings: Settings = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(module: Promise<WebAssembly.Module>) {
    this.#module = module;
  }

  ask<Call extends keyof Calls>(call: Call, ...parameters: Parameters<Calls[Call]>) {
    const answer = this.#queue.then(async () => this.#send(await this.#started(), { call, parameters }));
    this.#queue = answer.catch(() => {});
    return answer as Promise<ReturnType<Calls[Call]>>;
  }

  async configure(settings: Settings): Promise<void> {
    await this.ask("configure", settings);
    this.#settings = settings;
  }

  async #started(): Promise<Worker> {
    if (this.#worker) return this.#worker;
    const module = await this.#module;
    const worker = new Worker(Checker.#script);
    worker.postMessage(module);
    await this.#send(worker, { call: "configure", parameters: [this.#settings] });
    this.#worker = worker;
    return worker;
  }

  async #send(worker: Worker, message: Message): Promise<unknown> {
    let timer = 0;
    const reply = await new Promise<Reply>((resolve) => {
      const giveUp = () => resolve({ failure: `no answer in ${PATIENCE_SECONDS} seconds` });
      timer = window.setTimeout(giveUp, PATIENCE_SECONDS * 1000);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => resolve({ failure: event.message ?? "it did not start" });
      worker.postMessage(message);
    });
    clearTimeout(timer);
    if ("answer" in reply) return reply.answer;
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    worker.terminate();
    this.#worker = undefined;
    throw new Error(reply.failure);
  }
}

/** What to tell someone about an error. */
export function reason(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return `the checker failed (${error instanceof Error ? error.message : error})`;
}
