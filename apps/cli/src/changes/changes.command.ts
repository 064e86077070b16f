import { setTimeout as sleep } from 'node:timers/promises';
import type {
  ChangeFilter,
  ChangeJson,
  ContinueChangeBody,
  EditChangeBody,
  Page,
  RejectChangeBody,
  ResolveChangeBody,
} from '@countersign/contracts';
import type { JsonObject } from '@countersign/domain';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { list, pathSegment, wholeNumber } from '../option-values';
import { RestClient } from '../rest/rest-client';
import {
  pagedCommand,
  printPage,
  restCommand,
  type RestOptions,
  sendAndPrint,
} from '../rest/rest-command';
import { terminalColors } from '../terminal/colors';
import { print, printData, remark } from '../terminal/print';
import { clearProgress, showProgress } from '../terminal/progress';
import { inline } from '../terminal/text';
import { CHANGE_COLUMNS, drawChange } from './change-view';
import { assignment, editedArguments, type Edits, jsonObject } from './edited-arguments';
import { type StepChoice, stepNamed } from './plan-view';
import { STATUS_COLORS } from './write-view';

const POLL_MS = 150;

type WaitOptions = RestOptions & { wait: number };

function statuses(text: string, earlier?: string): string {
  const known = Object.keys(STATUS_COLORS);
  return list(text, earlier?.split(','))
    .map((given) => {
      const status = known.find((name) => name.toLowerCase() === given.toLowerCase());
      if (!status) throw new InvalidArgumentError(`The statuses are ${known.join(', ')}.`);
      return status;
    })
    .join(',');
}

const draw = (change: ChangeJson): string => drawChange(change, terminalColors());

async function listChanges(
  options: RestOptions & ChangeFilter & { quiet?: boolean; mine?: boolean },
): Promise<void> {
  const { json, tenant, quiet, mine, ...rest } = options;
  const filter = { ...rest, waitingFor: mine ? 'me' : undefined };
  const page = await RestClient.fromEnvironment(options).get<Page<ChangeJson>>('/changes', filter);
  if (quiet) page.items.forEach(({ id }) => print(inline(id)));
  else printPage(options, page, CHANGE_COLUMNS);
}

async function show(id: string, options: RestOptions & StepChoice): Promise<void> {
  const change = await RestClient.fromEnvironment(options).get<ChangeJson>(`/changes/${id}`);
  const data = options.step === undefined ? change : stepNamed(change, options.step);
  printData(options, data, () => drawChange(change, terminalColors(), options));
}

const isUnderWay = ({ status }: ChangeJson): boolean =>
  status === 'Approved' || status === 'Applying';

/** Runs an action on a change. If the resulting change is approved, waits for its outcome. */
async function actAndWait(path: string, options: WaitOptions, body?: object): Promise<void> {
  const client = RestClient.fromEnvironment(options);
  let change = await client.send<ChangeJson>('POST', `/changes/${path}`, body);
  const id = encodeURIComponent(change.id);
  const deadline = Date.now() + options.wait * 1000;
  while (isUnderWay(change) && Date.now() < deadline) {
    if (change.plan)
      showProgress({ progress: change.plan.counts.Applied ?? 0, total: change.plan.size });
    await sleep(POLL_MS);
    change = await client.get<ChangeJson>(`/changes/${id}`).catch((error: Error) => {
      throw new Error(`The change is approved, but its outcome couldn't be read. ${error.message}`);
    });
  }
  clearProgress();
  printData(options, change, draw);
  if (change.status === 'PendingApproval') {
    if (!options.json) remark(`Nothing is written yet: change ${id} waits for approval.`);
  } else if (isUnderWay(change)) {
    if (!options.json) remark(`It is still under way: see changes show ${id}.`);
  } else if (change.status === 'PartlyApplied') {
    throw new Error(
      `The plan is only partly applied. Go on with changes continue ${id}, or take it back with changes undo ${id}.`,
    );
  } else if (change.status !== 'Applied') {
    throw new Error(`The change was approved, but is now ${inline(change.status)}.`);
  }
}

async function edit(
  id: string,
  options: WaitOptions & Edits & Pick<EditChangeBody, 'step' | 'drop'>,
  command: Command,
): Promise<void> {
  const { step, drop } = options;
  if (!options.args && !options.set && !options.unset) {
    if (step !== undefined) command.error('error: with --step, give --set, --unset or --args');
    if (!drop) command.error('error: give --set, --unset or --args, or for a plan --drop');
    return actAndWait(`${id}/edit`, options, { drop });
  }
  const change = await RestClient.fromEnvironment(options).get<ChangeJson>(`/changes/${id}`);
  if (change.plan && step === undefined)
    command.error('error: this is a plan, so name the step to edit with --step');
  const given = step === undefined ? change.arguments : stepNamed(change, step).arguments;
  const body: EditChangeBody = {
    step,
    drop,
    arguments: editedArguments(given as JsonObject, options),
  };
  await actAndWait(`${id}/edit`, options, body);
}

async function reject(id: string, options: RestOptions & RejectChangeBody): Promise<void> {
  const body: RejectChangeBody = { reason: options.reason };
  await sendAndPrint(options, { path: `/changes/${id}/reject`, body }, draw);
}

async function resolve(
  id: string,
  options: RestOptions & { applied?: true; notApplied?: true; note: string },
  command: Command,
): Promise<void> {
  if (!options.applied && !options.notApplied)
    command.error('error: give --applied or --not-applied');
  const body: ResolveChangeBody = { applied: options.applied === true, note: options.note };
  await sendAndPrint(options, { path: `/changes/${id}/resolve`, body }, draw);
}

export function addChangesCommands(program: Command): void {
  const changes = program.command('changes').description('review what agents have proposed');
  const onChange = (name: string, description: string): Command =>
    restCommand(changes, name, description).argument('<id>', 'the change', pathSegment);

  const waiting = (name: string, description: string): Command =>
    onChange(name, description).option(
      '--wait <seconds>',
      'how long to wait for the outcome',
      wholeNumber(0, 3600),
      10,
    );

  pagedCommand(changes, 'list changes, newest first')
    .option('--mine', 'only those that wait for your approval')
    .option('--status <statuses>', 'such as PendingApproval, or Failed,Stale', statuses)
    .option('--tool <name>', 'only those made with this tool')
    .option('--proposer <id>', 'only those from this key')
    .option('--entity-type <type>', 'only those to this kind of record')
    .option('--entity-id <id>', 'only those to this record')
    .option('--task-id <id>', 'only those of this task')
    .addOption(new Option('--quiet', 'print only the ids').conflicts('json'))
    .action(listChanges);

  onChange('show', 'draw the diff of a change, and how it ended')
    .option('--step <name>', 'of a plan, only this step')
    .addOption(new Option('--all', 'of a plan, every step, with none folded').conflicts('step'))
    .action(show);

  waiting('approve', 'approve a change; exits with 1 if it then ends other than Applied').action(
    (id: string, options: WaitOptions) => actAndWait(`${id}/approve`, options),
  );

  waiting('edit', 'replace a pending change with one that has other arguments')
    .option('--set <name=value>', 'such as body.title=Fixed; may be repeated', assignment)
    .option('--unset <names>', 'leave these arguments out', list)
    .option('--args <json>', 'all the arguments, in place of those that it has', jsonObject)
    .option('--step <name>', 'of a plan, the step whose arguments these are')
    .option('--drop <names>', 'of a plan, the steps to leave out', list)
    .action(edit);

  waiting('continue', "propose the steps that a stopped plan didn't apply")
    .option('--drop <names>', 'the steps to leave out', list)
    .action((id: string, options: WaitOptions & ContinueChangeBody) =>
      actAndWait(`${id}/continue`, options, { drop: options.drop }),
    );

  waiting('undo', "propose the inverse of an applied change, or of a plan's applied steps").action(
    (id: string, options: WaitOptions) => actAndWait(`${id}/undo`, options),
  );

  onChange('reject', 'reject a change')
    .requiredOption('--reason <text>', 'why; the agent is told')
    .action(reject);

  onChange('resolve', 'settle an Unconfirmed change, once you have looked at the record')
    .addOption(new Option('--applied', 'the write took place').conflicts('notApplied'))
    .option('--not-applied', 'it did not')
    .requiredOption('--note <text>', 'how you know')
    .action(resolve);
}
