import { CountersignError, ToolError } from '@countersign/domain';
import { isOutage } from '../apis/api-error';
import { PlanFaults } from '../plans/plan-faults';
import { InvalidArgumentsError } from '../tools/tool-messages';

/** What a tool would have told its agent, as an error for the reviewer who called in its place. */
export function refusedAs(
  refusal: (reason: string) => CountersignError,
): (error: unknown) => never {
  return (error) => {
    if (isOutage(error)) throw new CountersignError('unavailable', error.message);
    if (error instanceof PlanFaults) throw refusal(`These steps can't be proposed.\n${error.list}`);
    const isRefusal = error instanceof ToolError || error instanceof InvalidArgumentsError;
    throw isRefusal ? refusal(error.message) : error;
  };
}
