import type { ChangeJson, ChangeStatus, StepStatus } from '@countersign/contracts';

/** What a change and a step of a plan have in common, so that the same components show both. */
export interface Write extends Pick<
  ChangeJson,
  'diff' | 'outcome' | 'warnings' | 'review' | 'request' | 'author'
> {
  status: ChangeStatus | StepStatus;
  arguments?: ChangeJson['arguments'];
}
