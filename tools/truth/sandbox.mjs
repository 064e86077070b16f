import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../faults/until.mjs';

const NOBODY = 65534;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A fresh folder and the programs that run in it. They get none of the user's environment. */
export class Sandbox {
  home = mkdtempSync(join(tmpdir(), 'countersign-truth-'));
  env;
  #user;
  #children = [];

  /** `programs` is the folder that an install answered. */
  constructor(programs) {
    const folders = programs ? ['bin', 'usr/bin', 'usr/sbin'].map((it) => join(programs, it)) : [];
    const PATH = [...folders, '/usr/bin', '/bin'].join(':');
    this.env = { PATH, HOME: this.home, TMPDIR: this.home, LANG: 'C.UTF-8', DO_NOT_TRACK: '1' };
    process.on('exit', this.close);
  }

  /** For a program that refuses to run as root. */
  dropRoot() {
    if (process.getuid() !== 0) return;
    this.#user = { uid: NOBODY, gid: NOBODY };
    this.env.USER = 'nobody';
    chownSync(this.home, NOBODY, NOBODY);
  }

  save(name, content) {
    const file = join(this.home, name);
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    if (this.#user) chownSync(file, NOBODY, NOBODY);
    return file;
  }

  /** Runs a program to its end, and answers what it printed. */
  run(program, args) {
    return execFileSync(program, args, { ...this.#options, encoding: 'utf8', stdio: 'pipe' });
  }

  /** Starts a server, and waits until `probe` answers something, which it passes on. */
  async serve(program, args, probe) {
    const log = join(this.home, 'server.log');
    const output = openSync(log, 'a');
    // A group of its own lets `close` end the server's workers too.
    const options = { ...this.#options, detached: true, stdio: ['ignore', output, output] };
    const child = spawn(program, args, options);
    await once(child, 'spawn');
    this.#children.push(child);
    const ask = () => {
      if (child.exitCode !== null) throw new Error(`${program} has stopped.`);
      return probe().catch(() => sleep(200));
    };
    return until(`${program} to start`, ask, 120).catch((error) => {
      throw new Error(`${error.message}\n${readFileSync(log, 'utf8').slice(-2000)}`);
    });
  }

  close = () => {
    process.off('exit', this.close);
    for (const { pid } of this.#children.splice(0)) {
      try {
        process.kill(-pid, 'SIGKILL');
      } catch {
        // It has ended by itself.
      }
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  };

  get #options() {
    return { ...this.#user, cwd: this.home, env: this.env };
  }
}
