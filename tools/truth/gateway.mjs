import { randomBytes } from 'node:crypto';
import { until } from '../faults/until.mjs';
import { client } from './client.mjs';
import { freePort } from './sandbox.mjs';

const OPEN = ['PendingApproval', 'Approved', 'Applying'];

/** A built gateway in front of one service, used as an agent and a reviewer would use it. */
export class Gateway {
  #url;
  #rest;
  #mcp;
  #tools;

  static async start(cli, sandbox, apis) {
    const port = await freePort();
    const token = randomBytes(24).toString('hex');
    const gateway = new Gateway(`http://127.0.0.1:${port}`, token);
    sandbox.env.COUNTERSIGN_ADMIN_TOKEN = token;
    const config = sandbox.save('countersign.json', { apis });
    const args = [cli, 'serve', '--config', config, '--port', `${port}`];
    await sandbox.serve(process.execPath, args, () => gateway.#rest('GET', '/changes'));
    return gateway;
  }

  constructor(url, adminToken) {
    this.#url = url;
    this.#rest = client(`${url}/api/v1`, { authorization: `Bearer ${adminToken}` });
  }

  /** Later calls come from a new key, so that none is taken for a retry of an earlier one. */
  async newAgent(name) {
    const permissions = { read: true, write: true };
    const { key } = await this.#rest('POST', '/keys', { name, permissions });
    this.#mcp = client(this.#url, { authorization: `Bearer ${key}` });
    this.#tools ??= await this.#listTools();
  }

  /** Answers the `id` of the new change, or else the gateway's `refusal`. */
  async propose(tool, args) {
    const { result, error } = await this.#call(this.#nameOf(tool), args);
    if (error) return { refusal: error.message };
    const id = result.structuredContent?.change?.id;
    return id ? { id } : { refusal: result.content[0].text };
  }

  /** Answers as `propose` does. */
  proposeUndo(id) {
    return this.#rest('POST', `/changes/${id}/undo`).catch(asRefusal);
  }

  show(id) {
    return this.#rest('GET', `/changes/${id}`);
  }

  /** Answers the change as it ended, with the diff that was approved. */
  async approve(id) {
    const read = () => this.show(id);
    const { diff, warnings } = await read();
    await this.#rest('POST', `/changes/${id}/approve`).catch(asRefusal);
    const hasEnded = async () => !OPEN.includes((await read()).status);
    // A change that is still being retried could land in the middle of another case.
    await until('the change to end', hasEnded, 30).catch(() => this.#call('cancel_change', { id }));
    return { ...(await read()), diff, warnings };
  }

  /** The gateway cuts a long name short, and ends it with a hash. */
  #nameOf(tool) {
    if (this.#tools.includes(tool)) return tool;
    const isCutFromIt = (name) => /_[\da-f]{6}$/.test(name) && tool.startsWith(name.slice(0, -7));
    return this.#tools.find(isCutFromIt) ?? tool;
  }

  async #listTools(cursor) {
    const { tools, nextCursor } = (await this.#rpc('tools/list', { cursor })).result;
    const rest = nextCursor ? await this.#listTools(nextCursor) : [];
    return [...tools.map(({ name }) => name), ...rest];
  }

  #call(name, args) {
    return this.#rpc('tools/call', { name, arguments: args });
  }

  #rpc(method, params) {
    return this.#mcp('POST', '/mcp', { jsonrpc: '2.0', id: 1, method, params });
  }
}

function asRefusal(error) {
  if (error.status >= 400 && error.status < 500)
    return { refusal: error.reply?.detail ?? error.message };
  throw error;
}
