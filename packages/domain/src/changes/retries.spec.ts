import { DiffPreview } from '../diffs/diff-preview';
import { recordKeyOf } from '../executions/record-key';
import { DAY, MINUTE } from '../kernel/time';
import { answered, applying, approved, at, BED, NOW, pending } from './change.fixture';
import { answersRetry } from './retries';

const CREATE = DiffPreview.calculate({ entityType: 'Bed' }, null, { notes: 'b' });

test('a retry gets a change that is open or Unconfirmed, but not one past its expiry', () => {
  for (const change of [pending(), approved(), applying(), answered(503)])
    expect(answersRetry(change, true, NOW)).toBe(true);
  for (const change of [answered(200), answered(422)])
    expect(answersRetry(change, false, NOW)).toBe(false);
  expect(answersRetry(pending(), false, at(DAY))).toBe(false);
});

test.each([CREATE, DiffPreview.unchecked(BED, 'ACTION', {})])(
  'an applied $operation answers retries for ten minutes, unless `repeat` is set',
  (diff) => {
    const change = answered(201, false, diff);
    expect(answersRetry(change, false, at(10 * MINUTE - 1))).toBe(true);
    expect(answersRetry(change, false, at(10 * MINUTE))).toBe(false);
    expect(answersRetry(change, true, NOW)).toBe(false);
  },
);

test('changes to one record share a key, and a new record has none', () => {
  const keyOf = (entityId) => recordKeyOf({ ...BED, entityId });
  expect(keyOf('7')).toBe(recordKeyOf(pending().steps[0].diff));
  expect(keyOf('8')).not.toBe(keyOf('7'));
  expect(recordKeyOf(pending(CREATE).steps[0].diff)).toBeUndefined();
});
