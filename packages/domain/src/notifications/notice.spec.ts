import {
  answer,
  answered,
  applying,
  approved,
  at,
  DIFF,
  executionOf,
  NOW,
  pending,
  PROPOSAL,
} from '../changes/change.fixture';
import { PendingChange } from '../changes/pending-change';
import { DiffPreview } from '../diffs/diff-preview';
import { DAY, HOUR, MINUTE } from '../kernel/time';
import { NOTICE_KINDS, noticesOf } from './notice';

const ALL = { kinds: NOTICE_KINDS, tenants: 'all', expiryWarningMs: HOUR };
const notices = (change, limits = {}) =>
  noticesOf(change, change.pullEvents(), { ...ALL, ...limits } as any);
const kinds = (change, limits = {}) => notices(change, limits).map(({ kind }) => kind);
const then = (change, step) => (change.pullEvents(), step(change), change);

test('a new change is announced at once, and again shortly before it expires', () => {
  expect(notices(pending())).toMatchObject([
    { kind: 'waiting', dueAt: NOW.toISOString() },
    { kind: 'expiring', dueAt: at(23 * HOUR).toISOString() },
  ]);
});

test('an undo is announced in the name of its author', () => {
  const revision = { author: 'A reviewer', authorIds: ['r'], undoes: 'an-earlier-change' };
  const [waiting] = notices(PendingChange.create({ ...PROPOSAL, revision }, NOW));
  expect(waiting.change.proposer).toBe('A reviewer');
});

test('a short-lived change is warned of half way through its life', () => {
  const [, warning] = notices(PendingChange.create(PROPOSAL, NOW, 10 * MINUTE));
  expect(warning.dueAt).toBe(at(5 * MINUTE).toISOString());
});

test('a change that is approved as it is made does not wait', () => {
  expect(kinds(approved())).toEqual([]);
});

test.each([
  ['Failed', () => answered(422)],
  ['Unconfirmed', () => answered(500)],
  [
    'Stale',
    () =>
      then(approved(), (change) =>
        executionOf(change).halt({ kind: 'stale', reason: 'It moved.' }, NOW),
      ),
  ],
  ['Expired', () => then(pending(), (change) => change.expire(at(DAY)))],
  [
    'Applied',
    () =>
      then(applying(), (change) =>
        executionOf(change).conclude(
          answer(200),
          { verified: false, differences: DIFF.changedFields },
          NOW,
        ),
      ),
  ],
])('a change ends badly as %s', (status, make) => {
  expect(notices(make())).toMatchObject([{ kind: 'endedBadly', change: { status } }]);
});

test.each([
  ['applied as approved', () => answered(200)],
  ['rejected', () => then(pending(), (change) => change.reject('reviewer', 'No.', NOW))],
  ['stale before approval', () => then(pending(), (change) => change.markStale('Moved.', [], NOW))],
  ['settled', () => then(answered(500), (change) => change.resolve('r', false, 'Looked.', NOW))],
])('a change that is %s is no news', (_, make) => {
  expect(kinds(make())).toEqual([]);
});

test('a channel hears only of its kinds, tools and tenants', () => {
  expect(kinds(pending(), { kinds: ['expiring'] })).toEqual(['expiring']);
  expect(kinds(pending(), { tools: ['update_*'], tenants: ['farm'] })).toHaveLength(2);
  expect(kinds(pending(), { tools: ['delete_*'] })).toEqual([]);
  expect(kinds(pending(), { tenants: ['default'] })).toEqual([]);
});

test('a notice stays small, and holds no value or label', () => {
  const record = Object.fromEntries([...'abcdefgh'].map((name) => [name.repeat(5000), 'private']));
  const entity = { entityType: 'Bed', entityId: `x${'😀'.repeat(5000)}`, entityKey: 'private' };
  const [{ change }] = notices(pending(DiffPreview.calculate(entity, {}, record)));
  expect(change).toMatchObject({ fieldCount: 8, entityId: `x${'😀'.repeat(49)}…` });
  expect(JSON.stringify(change)).not.toContain('private');
  expect(JSON.stringify(change).length).toBeLessThan(1000);
});
