import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { request } from 'undici';

export const ADMIN_TOKEN = 'faults-admin-token';
const LONGEST_START_MS = 120_000;
const PRELOAD = new URL('./preload.mjs', import.meta.url).href;

/** The stderr after the last JSON log line, starting at the line that names the error. */
function crashOutput(stderr) {
  const words = stderr.split(/^\{".*\n/m).at(-1);
  return words.slice(Math.max(0, words.search(/^\w*error\b/im))).trim();
}

/** One `countersign serve`, and the requests that people and agents send it. */
export class Replica extends EventEmitter {
  /** Whether a load balancer would send it requests. */
  isUp = false;
  /** One description for each unexpected exit. */
  ownExits = [];
  #options;
  #child;
  #isExitExpected = false;

  constructor(options) {
    super();
    this.#options = options;
  }

  async start() {
    const { cli, args, env, log, execArgv = [] } = this.#options;
    const child = fork(cli, ['serve', '--json', '--port', '0', ...args], {
      env,
      execArgv: ['--import', PRELOAD, ...execArgv],
      silent: true,
    });
    this.#child = child;
    this.#isExitExpected = false;
    let stderr = '';
    child.stderr.on('data', (bytes) => (stderr = (stderr + bytes).slice(-20_000)));
    child.stderr.pipe(createWriteStream(log, { flags: 'a' }));
    this.exited = once(child, 'close').then(([code, signal]) => signal ?? code);
    // It is thrown, so that no retry of the start can hide it.
    const hung = setTimeout(() => {
      throw new Error(`A gateway neither started nor exited: ${crashOutput(stderr)}`);
    }, LONGEST_START_MS);
    await new Promise((resolve, reject) => {
      let wasReady = false;
      createInterface(child.stdout).on('line', (line) => {
        const { url, trapped } = JSON.parse(line);
        if (trapped) return this.emit('trapped');
        this.url = url;
        this.isUp = wasReady = true;
        resolve();
      });
      void this.exited.then((how) => {
        this.isUp = false;
        if (wasReady && !this.#isExitExpected) this.ownExits.push(`${how}: ${crashOutput(stderr)}`);
        reject(new Error(`A gateway ended with ${how} as it started: ${crashOutput(stderr)}`));
      });
    }).finally(() => clearTimeout(hung));
    return this;
  }

  signal(signal) {
    this.isUp = signal === 'SIGCONT' && this.#child.exitCode === null;
    this.#isExitExpected ||= signal === 'SIGKILL' || signal === 'SIGTERM';
    this.#child?.kill(signal);
  }

  /** Makes the process signal itself at that moment of its next write, and emit `trapped`. */
  setTrap(moment, signal) {
    this.once('trapped', () => {
      this.isUp = false;
      this.#isExitExpected ||= signal === 'SIGKILL';
    });
    this.#child.send({ moment, signal });
  }

  async stop(signal = 'SIGTERM') {
    this.signal(signal);
    return this.exited;
  }

  async http(path, { body, token = ADMIN_TOKEN, timeoutMs = 30_000 } = {}) {
    const reply = await request(this.url + path, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      },
      signal: AbortSignal.timeout(timeoutMs),
    });
    return { status: reply.statusCode, body: await reply.body.json() };
  }

  /** The body of a REST call that must succeed. */
  async rest(path, body) {
    const reply = await this.http(`/api/v1${path}`, { body });
    if (reply.status < 300) return reply.body;
    throw new Error(`${path} answered ${reply.status}: ${JSON.stringify(reply.body)}`);
  }

  async list(path, query = {}) {
    const items = [];
    for (let next = {}; next;) {
      const page = await this.rest(
        `${path}?${new URLSearchParams({ limit: 100, ...query, ...next })}`,
      );
      items.push(...page.items);
      next = page.nextCursor && { cursor: page.nextCursor };
    }
    return items;
  }

  newKey(userId) {
    return this.rest('/keys', { name: 'Agent', userId, permissions: { read: true, write: true } });
  }

  call(token, name, args, { _meta, timeoutMs } = {}) {
    const params = { name, arguments: args, _meta };
    const body = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
    return this.http('/mcp', { token, body, timeoutMs });
  }
}
