import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A server under test, in a process of its own. */
export class ServerProcess {
  #dataDir = mkdtempSync(join(tmpdir(), 'countersign-bench-'));
  #child;
  #exited;

  constructor(name, options) {
    this.name = name;
    const main = new URL('./server-main.mjs', import.meta.url);
    this.#child = fork(main, [name, JSON.stringify(options), this.#dataDir], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.#exited = once(this.#child, 'exit');
    /** Settles with `{ url, headers }`. */
    this.ready = this.#nextMessage();
  }

  /** CPU time so far, of all its threads, and resident memory now. `watch` also starts `watchedPeakBytes`. */
  usage(message = 'usage') {
    this.#child.send(message);
    return this.#nextMessage();
  }

  /** The bytes that it has allocated on the JavaScript heap since this was last asked. */
  allocated() {
    return this.usage('allocated');
  }

  async stop() {
    if (this.#child.connected) this.#child.disconnect();
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), 10_000);
    await this.#exited;
    clearTimeout(timer);
    rmSync(this.#dataDir, { recursive: true, force: true });
  }

  async #nextMessage() {
    const died = this.#exited.then(() => Promise.reject(new Error(`${this.name} has stopped.`)));
    const [message] = await Promise.race([once(this.#child, 'message'), died]);
    return message;
  }
}
