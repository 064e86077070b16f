import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { isProfile, newProfile, profileAfter, takesMediaType } from './profiles.mjs';

export const FIELDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const BLANK = { version: 0, data: Object.fromEntries(FIELDS.map((field) => [field, 'blank'])) };
const firstStateOf = (path) => (isProfile(path) ? { version: 0, data: newProfile(path) } : BLANK);

/**
 * Two APIs: `/keyed` honours an idempotency key, and `/plain` doesn't. Every record exists until it
 * is deleted, and those named `tagged-…` have ETags. A write names its proposal in `?mark=`,
 * and its change in `&changeId=`. An imported tool can't name its change, so the ledger also keeps
 * the correlation id.
 */
export class LedgerApi {
  /** Every write that arrived. Those that were carried out have `isCommitted`, and those that were answered, `status`. */
  ledger = [];
  /** May return a fault for a write: `{ commits, answer: 'hang' | 'drop' | 500, delayMs }`. */
  faultFor = () => undefined;
  #records = new Map();
  #answers = new Map();
  #refusals = new Set();
  #outsideEdits = new Map();
  #server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    text(request).then(
      (body) => this.#serve(request, body, response),
      () => response.destroy(),
    );
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
  }

  /** Answers 422 to the first write with this mark. */
  refuseOnce(mark) {
    this.#refusals.add(mark);
  }

  /** Alters a field of a record, as someone else would, when the write with this mark is carried out. */
  editAfter(mark, path, field) {
    this.#outsideEdits.set(mark, { path, field });
  }

  dropConnections() {
    this.#server.closeAllConnections();
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  #serve({ method, url, headers }, body, response) {
    const { pathname, searchParams } = new URL(url, this.url);
    const reply = ({ status, data = {}, etag }) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...(etag && { etag }) })
        .end(JSON.stringify(data));
    if (method === 'GET') return reply(this.#read(pathname));

    const api = pathname.split('/')[1];
    const write = { api, ...Object.fromEntries(searchParams), method, path: pathname };
    const correlationId = headers['x-correlation-id'];
    this.ledger.push(Object.assign(write, { correlationId, at: performance.now() }));
    const fault = this.faultFor(write) ?? { commits: true };
    const key = api === 'keyed' ? headers['idempotency-key'] : undefined;
    let answer;
    // As in most frameworks, these refusals come before the handler, and so are not kept under the key.
    if (!takesMediaType(method, headers['content-type'])) answer = { status: 415 };
    else if (this.#refusals.delete(write.mark)) answer = { status: 422 };
    else if (fault.commits) {
      answer = this.#answers.get(key) ?? this.#write(write, body, headers['if-match']);
      if (key) this.#answers.set(key, answer);
    }
    if (!fault.answer) write.status = answer?.status;
    if (fault.answer === 'drop') response.destroy();
    else if (fault.answer === 500) reply({ status: 500 });
    else if (fault.delayMs) setTimeout(reply, fault.delayMs, answer);
    else if (fault.answer !== 'hang') reply(answer);
  }

  #read(path) {
    const { version, data } = this.#records.get(path) ?? firstStateOf(path);
    if (!data) return { status: 404 };
    return { status: 200, data, etag: path.includes('/tagged-') ? `"${version}"` : undefined };
  }

  #write(write, body, ifMatch) {
    const isCreate = write.method === 'POST' && !isProfile(write.path);
    const id = `new-${this.ledger.length}`;
    const path = isCreate ? `${write.path}/${id}` : write.path;
    const { status, data: before, etag } = this.#read(path);
    if (status === 404) return { status };
    if (ifMatch && ifMatch !== etag) return { status: 412 };
    const sent = write.method === 'DELETE' ? undefined : JSON.parse(body);
    const after = isProfile(path) ? profileAfter(write.method, before, sent) : sent;
    this.#records.set(path, { version: this.ledger.length, data: after });
    Object.assign(write, { isCommitted: true, record: path, before, after });
    if (this.#outsideEdits.has(write.mark)) this.#editFromOutside(write.mark);
    return isCreate ? { status: 201, data: { id } } : { status: 200, data: after };
  }

  #editFromOutside(mark) {
    const { path, field } = this.#outsideEdits.get(mark);
    this.#outsideEdits.delete(mark);
    const data = { ...this.#read(path).data, [field]: 'from outside' };
    this.#records.set(path, { version: this.ledger.length, data });
  }
}
