import type { ChangeJson, DiffFieldJson } from '@countersign/contracts';
import { type DiffFieldProps, isOpen, type PendingChange, recordKeyOf } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Actor, AgentCaller } from '../callers/caller';
import { isLongerThan, LONGEST_LIST_ITEM } from '../json/shorten';
import { reviewView } from '../policies/review-view';
import { PublicAddress } from '../ports/public-address';
import { Store } from '../storage/store';
import { diffHtml } from './diff-html';
import { riskWarnings } from './risk-warnings';
import { shortChange } from './short-change';

/** A change as JSON, with as much as its reader may see. Call it outside transactions. */
@Injectable()
export class ChangeViews {
  constructor(
    private readonly store: Store,
    private readonly address: PublicAddress,
  ) {}

  async forReviewer(change: PendingChange, reader: Actor): Promise<ChangeJson> {
    return withHtmlDiffs((await this.whole([change], reader))[0] as ChangeJson);
  }

  /** For a list, in which large changes are shortened. */
  async listForReviewer(changes: readonly PendingChange[], reader: Actor): Promise<ChangeJson[]> {
    return (await this.whole(changes, reader)).map((view) =>
      isLongerThan(LONGEST_LIST_ITEM, view) ? shortChange(view) : withHtmlDiffs(view),
    );
  }

  async allForAgent(changes: readonly PendingChange[], caller: AgentCaller): Promise<ChangeJson[]> {
    return (await this.whole(changes, undefined, caller.permissions.read)).map(
      ({ request, diff, review, ...view }) => {
        if (!caller.permissions.read) return withoutRecord({ ...view, diff });
        const { beforeData, afterData, ...brief } = diff;
        return {
          ...view,
          diff: brief,
          review: review?.rule ? { ...review, notes: undefined } : undefined,
        };
      },
    );
  }

  private async whole(
    changes: readonly PendingChange[],
    reader?: Actor,
    mayRead = true,
  ): Promise<ChangeJson[]> {
    const { unconfirmed, isPaused } = await this.store.surroundingsOf(changes);
    return changes.map((change) => {
      const { status, step } = change;
      const { id, createdAt, restoredAt, revision } = change.snapshot;
      const key = recordKeyOf(step.diff);
      const warnings = unconfirmed
        .filter((other) => other.recordKey === key && other.id !== id)
        .filter((other) => isOpen(status) || Date.parse(other.createdAt) < Date.parse(createdAt))
        .map(
          (other) =>
            `Change ${other.id} to this record is Unconfirmed: it may or may not have been written.`,
        );
      if (!change.diff.liveStateChecked) {
        warnings.push(
          "Live state wasn't checked: this shows what will be sent, not what will change.",
        );
      }
      if (isOpen(status)) warnings.push(...riskWarnings(step.diff, mayRead));
      if (restoredAt && isOpen(status)) {
        warnings.push(
          'This change comes from a restored backup. It may have been decided, and even applied, since that was made.',
        );
      }
      if (revision?.movedSince && isOpen(status)) {
        warnings.push(
          `Someone has altered ${revision.movedSince} again since the change that this undoes. That work may be lost.`,
        );
      }
      for (const move of (isOpen(status) && revision?.movedBeforeEdit) || [])
        warnings.push(`${move} That was before this edit, which may overwrite someone's work.`);
      const view = this.view(change, warnings, reader);
      return isPaused && status === 'Approved'
        ? { ...view, waiting: 'An admin has paused all applies.' }
        : view;
    });
  }

  private view(change: PendingChange, warnings: string[], reader?: Actor): ChangeJson {
    const { snapshot: state, step, approval, progress } = change;
    const { id, proposer, decision, revision } = state;
    const rejection = decision?.status === 'Rejected' ? decision : undefined;
    const { waiting, request, resolution } = change.executions.at(-1)?.snapshot ?? {};
    const { risks, parentExists, ...diff } = step.diff;
    return {
      id,
      status: progress.status,
      toolName: step.toolName,
      arguments: step.arguments,
      diff: { ...diff, basis: change.diff.basis } as ChangeJson['diff'],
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
      endedAt: progress.endedAt,
      request: request?.shown,
      outcome: progress.outcome as ChangeJson['outcome'],
    };
  }
}

function withHtmlDiffs(view: ChangeJson): ChangeJson {
  return { ...view, diff: { ...view.diff, changedFields: view.diff.changedFields.map(withHtml) } };
}

function withHtml(field: DiffFieldJson): DiffFieldJson {
  const { oldValue, newValue, secret } = field as DiffFieldProps;
  if (secret || (typeof oldValue !== 'string' && typeof newValue !== 'string')) return field;
  const [before, after] = [oldValue ?? '', newValue ?? ''];
  if (typeof before !== 'string' || typeof after !== 'string') return field;
  return { ...field, diffHtml: diffHtml(before, after) };
}

/** Even which fields change tells something of the old values, so none is listed. */
function withoutRecord({ diff, outcome, ...view }: ChangeJson): ChangeJson {
  const { operation, entityType, entityId } = diff;
  return {
    ...view,
    // The arguments of an undo are old values.
    ...(view.undoes !== undefined && { arguments: {}, corrections: undefined }),
    diff: { operation, entityType, entityId, changedFields: [] },
    outcome: outcome && {
      summary: outcome.summary,
      verified: outcome.verified,
      accepted: outcome.accepted,
      httpStatus: outcome.httpStatus,
      // An API often answers with the whole record. A new one holds no old value.
      result: operation === 'CREATE' ? outcome.result : undefined,
    },
  };
}
