import { eventually } from '@countersign/server/fixtures';
import { button, see, axeFindings } from './browser.fixture';
import { row, withOffice } from './office.fixture';

const { open, faults, join, edit, proxy } = withOffice();

test('hostile text stays text', async () => {
  const markup =
    '<img src=x onerror=alert(1)><a href="javascript:alert(1)">[go](javascript:alert(1))</a>';
  const hostile = `${markup}\u202egpj\u200b`;
  const change = await edit(
    { notes: hostile, [hostile]: 1, _review: { why: hostile, taskId: '<b>\u202e</b>' } },
    { other: hostile },
  );
  const { page } = await join('reviewer');
  await row(page, change).click();
  for (const fold of [/unchanged fields/, "The agent's arguments"])
    await page.getByText(fold).click();
  await page.locator('.json').waitFor();
  const shown = `${markup}⟨U+202E⟩gpj⟨U+200B⟩`;
  expect(await page.getByRole('blockquote').textContent()).toBe(shown);
  expect(await page.locator('ins').allTextContents()).toEqual([shown]);
  expect(await page.locator('main :is(img, b, script, [href^="javascript"])').count()).toBe(0);
  expect(await page.locator('html').textContent()).not.toMatch(/[\u202e\u200b]/);
});

test('values that look alike are told apart, and long integers keep their digits', async () => {
  const record = {
    a: null,
    b: '',
    d: 1,
    big: 9007199254740993n,
    address: { city: 'Old Town', zip: '1' },
  };
  const change = await edit(
    { a: '', b: null, c: [], d: '1', big: 1, address: { city: 'New Town', zip: '1' } },
    record,
  );
  const { page } = await join('viewer');
  await row(page, change).click();
  await see(page, 'Proposed by');
  const pairs = await page.locator('.diff-row:not(.diff-head) .sides').allTextContents();
  expect(pairs.map((text) => text.replace(/\s*After:/, ' →').trim()).sort()).toEqual([
    'Before: 1 number → 1 text',
    'Before: 9007199254740993 → 1',
    'Before: Old Town → New Town',
    'Before: empty text → null',
    'Before: not set → empty list',
    'Before: null → empty text',
  ]);
  expect(await page.locator('ins').allTextContents()).toEqual(['New']);
});

test('a search lives in the URL, and a long list comes in pages', async () => {
  const oldest = await edit({ notes: 'x', _review: { why: 'quarterly rounding' } });
  for (let count = 0; count < 50; count++) await edit();
  const { page } = await join('viewer');
  await button(page, 'All').click();
  await button(page, 'Show more').click();
  await row(page, oldest).waitFor();
  await button(page, 'Waiting').click();
  await page.keyboard.press('/');
  await page.keyboard.type('quarter');
  await page.waitForURL('**?q=quarter');
  await page.reload();
  await row(page, oldest).waitFor();
  expect(await page.locator('.row').count()).toBe(1);
});

test('the list catches up after its connection is lost', async () => {
  const { page } = await join('viewer');
  await row(page, await edit()).waitFor();
  const stream = '**/changes/events';
  await page.route(stream, (route) => route.abort());
  const reconnecting = page.waitForRequest(stream);
  proxy().dropConnections();
  await see(page, 'Live updates are paused');
  // Until then, a refetch from before the loss could still bring the missed change.
  await reconnecting;
  const missed = await edit();
  await page.unroute(stream);
  await row(page, missed).waitFor();
  expect(await page.getByText('Live updates are paused').count()).toBe(0);
});

test('a phone shows a change without sideways scrolling, and decides it', async () => {
  const { page } = await join('reviewer', {
    viewport: { width: 360, height: 700 },
    hasTouch: true,
  });
  // Proposed after the invitation, which would lead straight to a change that waits alone.
  const change = await edit({ notes: 'x'.repeat(300) });
  await row(page, change).tap();
  await see(page, 'Proposed by');
  expect(await page.locator('.pane').evaluate((pane) => pane.scrollWidth)).toBe(360);
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Approve').tap();
  await see(page, 'What really changed');
});

test('the CSP refuses markup and inline styles, and these tests notice', async () => {
  const page = await open(proxy().url);
  await expect(page.evaluate(`document.body.innerHTML = '<b>'`)).rejects.toThrow('TrustedHTML');
  await page.evaluate(`document.body.setAttribute('style', 'color: red')`);
  await eventually(() =>
    expect(faults).toEqual(['CSP: require-trusted-types-for', 'CSP: style-src-attr']),
  );
  faults.length = 0;
});
