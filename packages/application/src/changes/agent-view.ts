import type { ChangeJson, StepJson } from '@countersign/contracts';

/** A change without what is only for reviewers, and without the record if the agent may not read. */
export function agentView(
  { review, plan, steps, ...change }: ChangeJson,
  mayRead: boolean,
): ChangeJson {
  // The arguments of an undo are old values.
  const hidesArguments = !mayRead && change.undoes !== undefined;
  const trimmed = <Write extends ChangeJson | StepJson>({ request, ...write }: Write): Write => {
    const { beforeData, afterData, ...diff } = write.diff;
    const shown = { ...write, diff, ...(hidesArguments && { arguments: {} }) } as Write;
    return mayRead ? shown : withoutRecord(shown);
  };
  return {
    ...trimmed(change),
    ...(hidesArguments && { corrections: undefined }),
    review: mayRead && review?.rule ? { ...review, notes: undefined } : undefined,
    plan: plan && { ...plan, kinds: undefined },
    steps: steps?.map(trimmed),
  };
}

/** Even which fields change tells something of the old values, so none is listed. */
function withoutRecord<Write extends ChangeJson | StepJson>(write: Write): Write {
  const { diff, outcome } = write;
  const { operation, entityType, entityId } = diff;
  return {
    ...write,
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
