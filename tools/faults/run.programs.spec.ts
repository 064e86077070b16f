import { join } from 'node:path';
import { CLI, node, PG_BIN } from './harness.fixture';

const harness = (flags: string) =>
  node([join(__dirname, 'run.mjs'), '--pg-bin', PG_BIN, '--cli', CLI, ...flags.split(' ')]);

// Each has many chances in a run, or comes about whoever wins the races.
const MUST_HAPPEN = [
  'Applied',
  'Quorums met in a race',
  'Edits that won against approvals',
  'Successors written',
  'Undos of an update written',
  'Undos of a create written',
  'Approved by a rule',
  'Left to people past the budget',
  'Denied by a rule',
  'Model differed between preview and apply',
  'Written with values at risk',
  'Written after a 415',
  'Plans Applied',
  'Plans PartlyApplied',
  'Steps written with a reference',
  'Steps written on top of another',
  'Plans written to both APIs',
  'Undos of a plan written',
];

async function expectToPass(flags: string, counts: string) {
  const { code, output } = await harness(flags);
  const missing = MUST_HAPPEN.filter((row) => !new RegExp(`\\| ${row} \\| [1-9]`).test(output));
  expect({ code, output, missing }).toEqual({
    code: 0,
    output: expect.stringMatching(new RegExp(`Violations: 0[^]+${counts}`)),
    missing: [],
  });
}

it('three gateways on PostgreSQL keep every guarantee through each kind of fault', async () => {
  await expectToPass('--changes 340 --faults 13', '340 proposals and 13 faults');
}, 240_000);

it('the embedded database keeps every guarantee through kill -9', async () => {
  await expectToPass('--embedded --changes 200 --faults 8', '200 proposals and 8 faults');
}, 240_000);

it('the harness catches a gateway that sends a write twice', async () => {
  expect(await harness('--changes 30 --faults 0 --plant second-write')).toEqual({
    code: 1,
    output: expect.stringMatching(
      /^\*\*Violations: \d+\*\*\n- a (write was made|step was sent) twice: m/,
    ),
  });
});
