import type { ChangeJson } from '@countersign/contracts';
import { hasRisk } from './risk';
import { warningsOf } from './warnings';

const field = { fieldName: 'notes', path: ['notes'], oldValue: 'Fragile' };
const change = (more: object) => ({ diff: { atRisk: [field] }, ...more }) as ChangeJson;

test.each([
  ['PendingApproval', undefined, true],
  ['Approved', undefined, true],
  ['Unconfirmed', { verified: false }, true],
  ['Applied', { verified: false }, true],
  ['Applied', { verified: true }, false],
  ['Applied', { verified: false, differences: [field] }, false],
  ['Failed', { verified: false }, false],
  ['Rejected', undefined, false],
])('a change that is %s with the outcome %j is at risk: %s', (status, outcome, expected) => {
  expect(hasRisk(change({ status, outcome }))).toBe(expected);
});

test('only the warning that names the fields at risk is left out', () => {
  const other = 'No read shows these fields, and the write may reset them: pin.';
  const named = "If the API doesn't behave as the diff shows, these fields are lost: notes.";
  expect(warningsOf(change({ status: 'PendingApproval', warnings: [named, other] }))).toEqual([
    other,
  ]);
});
