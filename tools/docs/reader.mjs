// Types a page's commands into a shell, and pastes what earlier ones printed, as a reader would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

const PATIENCE_MS = 120_000;

/** Where a reader finds the value for a line such as `export CHANGE=...`. The last one printed counts. */
const PRINTED = {
  COUNTERSIGN_API_KEY: /Copy the key now.*\n(\S+)/g,
  COUNTERSIGN_TOKEN: /Copy the admin token.*\n(\S+)/g,
  CHANGE: /\bchange:? +([\da-f]{8}-[\da-f-]{27})/gi,
};

export class Reader {
  #printed = '';
  #exports = [];
  #servers = [];

  constructor(cwd, env) {
    this.cwd = cwd;
    this.env = env;
  }

  /** Resolves with what the block printed, once it has ended well, or has printed `until`. */
  async type({ script, until }) {
    const filled = script.replace(/^export (\w+)=\.\.\./gm, (_, name) => {
      const [, value] = [...this.#printed.matchAll(PRINTED[name])].at(-1) ?? [];
      if (!value) throw new Error(`Nothing has printed ${name}:\n${this.#printed.slice(-1500)}`);
      return `export ${name}=${value}`;
    });
    const shell = spawn('bash', ['-e', '-c', [...this.#exports, filled].join('\n')], {
      cwd: this.cwd,
      env: this.env,
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    this.#exports.push(...(filled.match(/^export .*/gm) ?? []));
    const closed = once(shell, 'close');
    this.#servers.push({ shell, closed });
    let output = '';
    await new Promise((resolve, reject) => {
      const fail = (what) => reject(new Error(`This ${what}:\n${script}\n${output.slice(-3000)}`));
      setTimeout(fail, PATIENCE_MS, 'took too long').unref();
      for (const stream of [shell.stdout, shell.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          output += stripVTControlCharacters(text);
          if (until && output.includes(until)) resolve();
        });
      }
      closed.then(([code]) => (code === 0 && !until ? resolve() : fail(`ended with ${code}`)));
    });
    this.#printed += output;
    return output;
  }

  /** Stops what is still running, as Ctrl-C would. */
  async leave() {
    for (const { shell, closed } of this.#servers.splice(0).reverse()) {
      if (shell.exitCode === null && shell.signalCode === null) process.kill(-shell.pid, 'SIGINT');
      await closed;
    }
  }
}
