import { parseJson, stringifyJson } from '@countersign/application';
import {
  type ChangeState,
  Execution,
  type ExecutionState,
  PendingChange,
  recordKeyOf,
  type Steps,
  tallyOf,
} from '@countersign/domain';
import type { Row, Rows } from '../database/unit-of-work';
import { searchableWords } from './change-search';

// In `changes`, `steps` and `executions`, the column `state` holds the model as JSON. The other
// columns only repeat parts of it, to be searched by.

/** For a row of `changes`: the change with its steps and executions, as one JSON text. */
export const WHOLE_CHANGE = `concat('[', version, ',', state, ',[',
  (SELECT string_agg(state, ',' ORDER BY position) FROM steps WHERE change_id = id), '],[',
  (SELECT string_agg(concat('[', version, ',', state, ']'), ',' ORDER BY position)
   FROM executions WHERE change_id = id), ']]')`;

/** The length of that text, which PostgreSQL knows without reading the values. */
export const CHANGE_BYTES = `octet_length(state)
  + (SELECT sum(octet_length(state)) FROM steps WHERE change_id = id)
  + (SELECT coalesce(sum(octet_length(state)), 0) FROM executions WHERE change_id = id)`;

export interface ChangeRow {
  id: string;
  whole: string;
}

type Whole = [number, Omit<ChangeState, 'steps'>, Steps, [number, ExecutionState][]];

/** What the database holds of each object that was read from it, so that only what differs is written. */
const stored = new WeakMap<PendingChange | Execution, { version: number; gist: unknown[] }>();

export function toChange({ whole }: Pick<ChangeRow, 'whole'>): PendingChange {
  const [version, state, steps, rows] = parseJson(whole) as unknown as Whole;
  const executions = rows.map(([version, state]) => {
    const execution = Execution.restore(state);
    stored.set(execution, { version, gist: [execution.snapshot] });
    return execution;
  });
  const change = PendingChange.restore({ ...state, steps }, executions);
  stored.set(change, { version, gist: gistOf(change) });
  return change;
}

/** The rows that bring the database up to date with a change. If they aren't committed, read it again. */
export function unsavedRows(change: PendingChange, { withSummary = false } = {}): Rows {
  const steps = stored.has(change) ? [] : change.snapshot.steps;
  const version = nextVersion(change, gistOf(change), withSummary);
  return {
    changes: version ? [summaryRow(change, version)] : [],
    steps: steps.map((step, position) => ({
      columns: { change_id: change.id, position },
      json: stringifyJson(step),
    })),
    // Only the step that is under way can have changed, and the one that has just ended before it.
    executions: change.executions.slice(-2).flatMap((execution) => {
      const version = nextVersion(execution, [execution.snapshot]);
      return version ? [executionRow(execution, version)] : [];
    }),
    finished: isFinished(change) ? [change.id] : [],
  };
}

/** There is no next version if nothing has changed. */
function nextVersion(
  model: PendingChange | Execution,
  gist: unknown[],
  isWanted = false,
): number | undefined {
  const last = stored.get(model);
  if (!isWanted && last?.gist.every((part, at) => part === gist[at])) return undefined;
  const version = (last?.version ?? 0) + 1;
  stored.set(model, { version, gist });
  return version;
}

/** All that a change's own row depends on. */
function gistOf(change: PendingChange): unknown[] {
  return [change.snapshot, summaryStatus(change), isFinished(change)];
}

/** Only the execution's row says Applying, which spares the heavily indexed one a write. */
function summaryStatus({ status }: PendingChange): string {
  return status === 'Applying' ? 'Approved' : status;
}

/** No worker will need the change again, so the user's token that is held for it can be erased. */
function isFinished({ snapshot, latest }: PendingChange): boolean {
  return snapshot.decision !== undefined && latest?.dueAt === undefined;
}

function summaryRow(change: PendingChange, version: number): Row {
  const { snapshot, approval, progress, isPlan } = change;
  const { steps, ...state } = snapshot;
  const [{ diff }] = steps;
  const tally = state.decision ? undefined : tallyOf(snapshot);
  const columns = {
    id: state.id,
    version,
    tenant_id: state.tenantId,
    proposer_id: state.proposer.id,
    tool_name: change.toolName,
    step_tools: isPlan ? change.toolNames : undefined,
    step_count: steps.length,
    fingerprint: state.fingerprint,
    // It serves to warn of an Unconfirmed write, so for a plan it is that of the latest step.
    record_key: isPlan ? change.latest?.snapshot.recordKey : recordKeyOf(diff),
    entity_type: isPlan ? 'Plan' : diff.entityType,
    entity_id: isPlan ? undefined : indexable(diff.entityId),
    task_id: state.taskId,
    words: version === 1 || progress.status === 'Rejected' ? searchableWords(snapshot) : '',
    created_at: state.createdAt,
    auto_approved_at: approval?.isAutomatic ? approval.at : undefined,
    status: summaryStatus(change),
    open_to_groups: tally?.openToGroups,
    closed_to: tally?.closedTo,
    expires_at: state.decision ? undefined : state.expiresAt,
    settled_at: progress.status === 'Unconfirmed' ? undefined : progress.endedAt,
  };
  return { columns, json: stringifyJson(state) };
}

function executionRow({ snapshot, dueAt, holdsRecord }: Execution, version: number): Row {
  const columns = {
    change_id: snapshot.id,
    position: snapshot.position,
    version,
    tenant_id: snapshot.tenantId,
    tool_name: snapshot.toolName,
    record_key: snapshot.recordKey,
    status: snapshot.status,
    due_at: dueAt,
    holds_record: holdsRecord,
  };
  return { columns, json: stringifyJson(snapshot) };
}

/** An index can't hold text of any length. */
export function indexable(text: string | undefined): string | undefined {
  return text?.slice(0, 300);
}
