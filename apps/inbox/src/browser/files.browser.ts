import { createServer } from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { see, axeFindings } from './browser.fixture';
import { withOffice } from './office.fixture';

const GIF = 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
const schema = { properties: { file: { type: 'string', format: 'binary' } } };
const post = {
  operationId: 'upload',
  requestBody: { content: { 'multipart/form-data': { schema } } },
};
const api = createServer((_, response) =>
  response.end(JSON.stringify({ openapi: '3.0.3', paths: { '/upload': { post } } })),
);
beforeAll(() => once(api.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => api.close().closeAllConnections());

const { join, agent } = withOffice({
  get apis() {
    const unused = { baseUrl: `http://127.0.0.1:${(api.address() as AddressInfo).port}` };
    return { shop: { ...unused, openapi: unused.baseUrl }, ledger: unused, idempotent: unused };
  },
});

test('a file is shown with its name and size, and as a picture only if its bytes are one', async () => {
  const { page } = await join('reviewer');
  const open = async (name: string, data: string) => {
    const file = `data:image/gif;name=${name};base64,${data}`;
    await page.goto((await agent().propose('shop_upload', { body: { file } })).reviewUrl);
    await see(page, 'SHA-256');
    return page.getByRole('region', { name: 'File to upload' });
  };
  const picture = await open('dot.gif', GIF);
  expect(await picture.innerText()).toMatch(/dot\.gif.*image\/gif.*42 bytes/s);
  const widthOf = async (image: any) => (await image.decode(), image.naturalWidth);
  expect(await picture.locator('img').evaluate(widthOf)).toBe(1);
  expect(await axeFindings(page)).toEqual([]);
  expect(await (await open('fake.gif', btoa('<svg/>'))).locator('img').count()).toBe(0);
});
