import { at, NOW } from '../changes/change.fixture';
import { DAY, HOUR, SECOND } from '../kernel/time';
import { finalStatusOf, stepAfter, withEarlier } from './attempt';

const step = (attempts, result = {}, now = NOW, chance = 0) =>
  stepAfter(
    { outcome: 'retry', ...result },
    { attempts, createdAt: NOW.toISOString() },
    now,
    chance,
  );
const wait = ({ retryAt }: any) => (Date.parse(retryAt) - NOW.getTime()) / SECOND;

test('waits grow to an hour, and are up to a fifth shorter by chance', () => {
  expect([1, 2, 3, 8, 5000].map((n) => wait(step(n)))).toEqual([5, 15, 45, 3600, 3600]);
  expect(wait(step(1, {}, NOW, 1))).toBe(4);
});

test('Retry-After lengthens a wait, up to six hours, and never shortens it', () => {
  expect(wait(step(1, { retryAfterMs: 90 * SECOND }))).toBe(90);
  expect(wait(step(3, { retryAfterMs: SECOND }))).toBe(45);
  expect(step(1, { retryAfterMs: Infinity }).quietUntil).toBe(at(6 * HOUR).toISOString());
});

test('a message is given up when it is refused, or after three days', () => {
  expect(step(1, { outcome: 'refused' }).status).toBe('Failed');
  expect(step(70, {}, at(3 * DAY - 1)).status).toBe('Pending');
  expect(step(70, {}, at(3 * DAY)).status).toBe('Failed');
  expect(step(70, { outcome: 'sent' }, at(3 * DAY)).status).toBe('Sent');
});

test('a message is Sent only if no attempt had a refusal, and each refusal is told', () => {
  const earlier = { served: ['a'], refusals: ['a was refused.'] };
  const partly = withEarlier(earlier, { outcome: 'sent', served: ['b'], refusals: [] });
  const failed = withEarlier(earlier, { outcome: 'refused', problem: 'No answer.' });
  const sent = withEarlier({}, { outcome: 'sent' });
  expect([partly, failed, sent].map((it) => [finalStatusOf(it), it.problem])).toEqual([
    ['PartlySent', 'a was refused.'],
    ['Failed', 'a was refused. No answer.'],
    ['Sent', undefined],
  ]);
});
