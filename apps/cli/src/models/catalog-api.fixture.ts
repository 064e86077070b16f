import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const string = { type: 'string' };
const size = { type: 'object', properties: { width: string, height: string } };
const fields = { name: string, notes: string, code: string, size };
const json = (properties: object) => ({
  content: { 'application/json': { schema: { type: 'object', properties } } },
});
const responses = { 200: json({ id: string, ...fields, apiKey: string }) };
const write = (operationId: string) => ({ operationId, requestBody: json(fields), responses });
const item = (name: string) => ({
  parameters: [{ name: 'id', in: 'path', required: true, schema: string }],
  get: { operationId: `get${name}`, responses },
});

const DOCUMENT = {
  openapi: '3.0.3',
  info: { title: 'Catalog', version: '1' },
  paths: {
    '/products': { post: write('createProduct') },
    '/products/{id}': {
      ...item('Product'),
      patch: write('editProduct'),
      post: write('saveProduct'),
    },
    '/offers/{id}': { ...item('Offer'), patch: write('editOffer') },
    '/drafts/{id}': { ...item('Draft'), patch: write('editDraft') },
  },
};

/** An API whose writes keep the fields that they leave out. It ignores `code`, and any dry run flag. */
export class CatalogApi {
  readonly records = new Map<string, object>([['/openapi.json', DOCUMENT]]);
  url = '';

  private readonly server = createServer(async (request, response) => {
    const path = request.url!.split('?')[0]!;
    const { code, ...given } = JSON.parse((await text(request)) || '{}');
    if (this.records.has(path)) this.records.set(path, { ...this.records.get(path), ...given });
    response
      .writeHead(this.records.has(path) ? 200 : 404, { 'content-type': 'application/json' })
      .end(JSON.stringify(this.records.get(path) ?? {}));
  });

  /** It is wrong about `size` in `editOffer`, and the dry run of `editDraft` really writes. */
  get config() {
    const operations = {
      editOffer: { objects: { size: 'merged' }, put: 'merge' },
      editDraft: { dryRun: { query: { dryRun: 'true' } } },
    };
    return { baseUrl: this.url, openapi: `${this.url}/openapi.json`, operations };
  }

  /** Adds a record, and returns its id. */
  add(collection = 'products', more: object = {}) {
    const id = `p${this.records.size}`;
    const record = { id, name: 'Kettle', notes: 'Fragile', code: 'K1', ...more };
    this.records.set(`/${collection}/${id}`, record);
    return id;
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}
