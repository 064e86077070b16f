import axe from 'axe-core';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

// eslint-disable-next-line @typescript-eslint/no-require-imports
const { launchChromium } = require('@countersign/tools/chromium');

/**
 * One Chromium for a file. Each test fails if any of its pages broke the CSP, threw, opened a
 * dialog of the browser's own, or asked anything of an origin that `origins` doesn't name.
 */
export function withBrowser(origins: () => string[]) {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function open(url: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      viewport: { width: 1360, height: 800 },
      ...options,
    });
    context.setDefaultTimeout(20_000);
    context.on('request', (sent) => {
      if (!origins().includes(new URL(sent.url()).origin)) faults.push(`Asked for ${sent.url()}`);
    });
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('dialog', (dialog) => {
      faults.push(`A dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    await context.exposeFunction('reportViolation', (what: string) => faults.push(`CSP: ${what}`));
    await context.addInitScript(
      `addEventListener('securitypolicyviolation', (event) => reportViolation(event.violatedDirective))`,
    );
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }
  return { open, faults };
}

export const button = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).last();

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first();

export const see = (page: Page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** All that axe finds, in both themes. */
export async function axeFindings(page: Page) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(); 0`);
  const found = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const only = colorScheme === 'dark' ? `runOnly: ['color-contrast']` : '';
    const { violations } = await page.evaluate<axe.AxeResults>(
      `axe.run({ preload: false, ${only} })`,
    );
    for (const { id, nodes } of violations)
      found.push(
        ...nodes.map((node) => `${colorScheme}, ${id}: ${node.html} ${node.failureSummary}`),
      );
  }
  return found;
}

/** Serves a gateway below a path, which it strips. Anything outside that path is a 404. */
export async function startProxy(prefix: string, target: () => string) {
  const server = createServer((incoming, response) => {
    const { url = '', method, headers } = incoming;
    const isMetadata = url === `/.well-known/oauth-authorization-server${prefix}`;
    if (!url.startsWith(prefix) && !isMetadata) return response.writeHead(404).end();
    const onward = request(
      target() + (isMetadata ? url : url.slice(prefix.length)),
      { method, headers },
      (answer) => {
        response.writeHead(answer.statusCode!, answer.headers).flushHeaders();
        answer.pipe(response);
      },
    );
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    incoming.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    url: origin + prefix,
    dropConnections: () => server.closeAllConnections(),
    stop: () => server.close().closeAllConnections(),
  };
}
