import type { ChangeJson, DiffFieldJson, DiffJson } from '@countersign/contracts';
import type { DiffFieldProps, PendingChange } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Actor, AgentCaller } from '../callers/caller';
import { isLongerThan, LONGEST_LIST_ITEM } from '../json/shorten';
import { reviewView } from '../policies/review-view';
import { PublicAddress } from '../ports/public-address';
import { Store } from '../storage/store';
import { agentView } from './agent-view';
import { changeWarnings } from './change-warnings';
import { diffHtml } from './diff-html';
import { diffView, groupsOf, planView, stepViews } from './plan-views';
import { shortChange } from './short-change';

/** A change as JSON, with as much as its reader may see. Call it outside transactions. */
@Injectable()
export class ChangeViews {
  constructor(
    private readonly store: Store,
    private readonly address: PublicAddress,
  ) {}

  async forReviewer(change: PendingChange, reader: Actor): Promise<ChangeJson> {
    const view = (await this.withoutSteps([change], reader))[0] as ChangeJson;
    if (!view.plan) return withHtmlDiffs(view);
    const steps = stepViews(change, true);
    const plan = { ...view.plan, groups: groupsOf(change, steps) };
    return { ...view, plan, steps: steps.map(withHtmlDiffs) };
  }

  /** For a list, in which large changes are shortened. */
  async listForReviewer(changes: readonly PendingChange[], reader: Actor): Promise<ChangeJson[]> {
    return (await this.withoutSteps(changes, reader)).map((view) =>
      isLongerThan(LONGEST_LIST_ITEM, view) ? shortChange(view) : withHtmlDiffs(view),
    );
  }

  async forAgent(
    change: PendingChange,
    { permissions: { read } }: AgentCaller,
  ): Promise<ChangeJson> {
    const view = (await this.withoutSteps([change], undefined, read))[0] as ChangeJson;
    return agentView({ ...view, steps: view.plan && stepViews(change, read) }, read);
  }

  async listForAgent(
    changes: readonly PendingChange[],
    { permissions: { read } }: AgentCaller,
  ): Promise<ChangeJson[]> {
    return (await this.withoutSteps(changes, undefined, read)).map((view) => agentView(view, read));
  }

  private async withoutSteps(
    changes: readonly PendingChange[],
    reader?: Actor,
    mayRead = true,
  ): Promise<ChangeJson[]> {
    const surroundings = await this.store.surroundingsOf(changes);
    return changes.map((change) => {
      const view = this.view(change, changeWarnings(change, surroundings, mayRead), reader);
      return surroundings.isPaused && change.latest?.status === 'Approved'
        ? { ...view, waiting: 'An admin has paused all applies.' }
        : view;
    });
  }

  private view(change: PendingChange, warnings: string[], reader?: Actor): ChangeJson {
    const {
      snapshot: state,
      steps: [step],
      approval,
      progress,
    } = change;
    const { id, proposer, decision, revision, plan } = state;
    const rejection = decision?.status === 'Rejected' ? decision : undefined;
    const { waiting, request, resolution } = change.latest?.snapshot ?? {};
    return {
      id,
      status: progress.status,
      toolName: change.toolName,
      arguments: plan ? {} : step.arguments,
      diff: plan
        ? { operation: 'PLAN', entityType: 'Plan', entityKey: plan.title, changedFields: [] }
        : diffView(step.diff),
      plan: plan && planView(change, plan.title),
      proposer: { id: proposer.id, name: proposer.name, userId: proposer.userId },
      why: state.why,
      taskId: state.taskId,
      warnings: warnings.length > 0 ? warnings : undefined,
      waiting,
      createdAt: state.createdAt,
      expiresAt: state.expiresAt,
      reviewUrl: `${this.address.inboxUrl}/changes/${id}`,
      review: reviewView(change, reader),
      approvedBy: approval?.by,
      approvedAt: approval?.at,
      rejectedBy: rejection?.by,
      rejectedAt: rejection?.at,
      rejectionReason: rejection?.reason,
      resolvedBy: resolution?.by,
      resolutionNote: resolution?.note,
      supersedes: state.supersedes,
      supersededBy: state.supersededBy,
      author: revision?.author,
      corrections: (state.editedAs ?? revision)?.corrections as ChangeJson['corrections'],
      undoes: revision?.undoes,
      undoneBy: state.undoneBy,
      dropped: (state.editedAs ?? revision)?.dropped as string[] | undefined,
      continues: revision?.continues,
      continuedBy: state.continuedBy,
      endedAt: progress.endedAt,
      request: plan ? undefined : request?.shown,
      outcome: progress.outcome as ChangeJson['outcome'],
    };
  }
}

function withHtmlDiffs<View extends { diff: DiffJson }>(view: View): View {
  return { ...view, diff: { ...view.diff, changedFields: view.diff.changedFields.map(withHtml) } };
}

function withHtml(field: DiffFieldJson): DiffFieldJson {
  const { oldValue, newValue, secret } = field as DiffFieldProps;
  if (secret || (typeof oldValue !== 'string' && typeof newValue !== 'string')) return field;
  const [before, after] = [oldValue ?? '', newValue ?? ''];
  if (typeof before !== 'string' || typeof after !== 'string') return field;
  return { ...field, diffHtml: diffHtml(before, after) };
}
