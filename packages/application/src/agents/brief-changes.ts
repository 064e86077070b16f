import type { ChangeJson, StepJson } from '@countersign/contracts';
import { ToolError } from '@countersign/domain';
import { shorten, shortText } from '../json/shorten';

const LONGEST_BRIEF_TEXT = 500;
const LONGEST_NAME = 100;
const MOST_IN_BRIEF = 10;

/** A plan with only what one line can say of each step. */
export function withStepsInBrief(change: ChangeJson): ChangeJson {
  if (!change.steps) return change;
  const steps = change.steps.map(({ name, toolName, status, diff, outcome }): StepJson => {
    const { operation, entityType, entityId } = diff;
    return {
      ...{ name, toolName, status },
      diff: {
        operation,
        entityType,
        entityId: entityId && shortText(entityId, LONGEST_NAME),
        changedFields: [],
      },
      outcome: outcome && {
        summary: shortText(outcome.summary, LONGEST_BRIEF_TEXT),
        verified: outcome.verified,
      },
    };
  });
  const changedFields = change.steps.reduce((sum, { diff }) => sum + diff.changedFields.length, 0);
  return { ...change, steps, shortened: { changedFields } };
}

/** The agent has just sent them. */
export function withoutStepArguments(change: ChangeJson): ChangeJson {
  return { ...change, steps: change.steps?.map((step) => ({ ...step, arguments: undefined })) };
}

export function withOnlyStep(change: ChangeJson, name: string): ChangeJson {
  const step = change.steps?.find((it) => it.name === name);
  if (step) return { ...change, steps: [step] };
  throw new ToolError(
    change.plan
      ? 'The plan has no step of that name. Call get_change without `step` to see their names.'
      : 'This change is not a plan, so it has no steps. Call get_change without `step`.',
  );
}

/** A change that exists must never reach its agent as an error, however large it is. */
export function inBrief({
  diff,
  outcome,
  steps,
  warnings = [],
  ...change
}: ChangeJson): ChangeJson {
  const { operation, entityType, entityId } = diff;
  const brief = (text: string): string => shortText(text, LONGEST_BRIEF_TEXT);
  return {
    ...change,
    shortened: { changedFields: diff.changedFields.length },
    arguments: {},
    why: undefined,
    rejectionReason: change.rejectionReason && brief(change.rejectionReason),
    resolutionNote: change.resolutionNote && brief(change.resolutionNote),
    corrections: change.corrections
      ?.slice(0, MOST_IN_BRIEF)
      .map(({ fieldName, displayName, path }) => ({
        fieldName: brief(fieldName),
        displayName: brief(displayName),
        path: shorten(path, LONGEST_BRIEF_TEXT),
      })),
    diff: { operation, entityType, entityId: entityId && brief(entityId), changedFields: [] },
    outcome: outcome && { summary: brief(outcome.summary), verified: outcome.verified },
    warnings: [
      ...warnings.slice(0, MOST_IN_BRIEF).map(brief),
      'Its values are too large to repeat here; the reviewer sees them all.',
    ],
  };
}
