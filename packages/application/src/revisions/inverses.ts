import {
  cannotUndo,
  CountersignError,
  type DiffField,
  type Execution,
  type PendingChange,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Call } from '../callers/call';
import type { Actor } from '../callers/caller';
import type { StepPreview } from '../plans/plan-previews';
import { Previews } from '../previews/previews';
import { ProposalVault } from '../previews/proposal-vault';
import { CallOrigin } from '../tools/contexts';
import { isAsPreviewed } from '../tools/offered-tool';
import { Registry } from '../tools/registry';
import type { WriteTool } from '../tools/write-tool';
import { type Applied, inverseCall, laterEdits, movedSinceUpdate } from './inverse-call';

const UNREAD = "The record can't be read, so this may delete work that was done on it since.";

/** An applied step, and the call that undoes it. */
export interface Undoing {
  readonly applied: Applied;
  readonly inverse: Awaited<ReturnType<typeof inverseCall>>;
}

/** Finds the call that undoes one applied step. */
@Injectable()
export class Inverses {
  constructor(
    private readonly registry: Registry,
    private readonly vault: ProposalVault,
    private readonly previews: Previews,
  ) {}

  /** Fails with `cannot_undo` if there is none. `call` is made in the proposer's name. */
  async of(
    change: PendingChange,
    { snapshot: execution }: Execution,
    call: Call,
    actor: Actor,
  ): Promise<Undoing> {
    const step = change.stepAsSent(execution.position);
    const original = this.registry.writeTool(step.toolName);
    if (!isAsPreviewed(original, step))
      throw cannotUndo('Its tool is gone, or has another schema or address than it had.');
    const write = this.vault.openWrite(change.tenantId, step);
    const own = await this.previews.callOf(original, write.args, new CallOrigin(call));
    const applied = { execution, write, call: own };
    const inverse = await inverseCall(applied, this.registry);
    if (actor.access.sees(inverse.toolName)) return { applied, inverse };
    throw new CountersignError(
      'forbidden',
      `The undo needs ${inverse.toolName}, which you don't review.`,
    );
  }
}

/**
 * Fails with `cannot_undo` unless the inverse's preview does undo the step. Answers with that preview
 * and its risks, and with the fields that someone has altered since.
 */
export async function checkUndoing(
  { applied, inverse }: Undoing,
  tool: WriteTool,
  { diff, ...preview }: StepPreview,
  isOwnEdit?: (edit: DiffField) => boolean,
): Promise<{ preview: StepPreview; movedSince?: string }> {
  // A diff that alters nothing lists fields all the same, which are no side effects.
  if (preview.altersNothing) throw cannotUndo('The call that undoes it would alter nothing now.');
  const isDeletion =
    diff.operation === 'DELETE' &&
    (applied.write.diff.operation === 'CREATE' || !!applied.call.model.finder);
  const movedSince = isDeletion
    ? await laterEdits(applied, { tool, diff }, isOwnEdit)
    : await movedSinceUpdate(applied, inverse, diff);
  const risks = isDeletion && !diff.liveStateChecked ? [UNREAD] : inverse.risks;
  return { preview: { ...preview, diff: diff.withRisks(risks) }, movedSince };
}
