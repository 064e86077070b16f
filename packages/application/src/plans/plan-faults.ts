import { ToolError } from '@countersign/domain';

const MOST_LISTED = 50;

export interface StepFault {
  readonly position: number;
  readonly name: string;
  readonly reason: string;
}

/** All that is wrong with a plan, by step. */
export class PlanFaults extends ToolError {
  /** A line for each step. */
  readonly list: string;

  constructor(faults: readonly StepFault[]) {
    const lines = faults
      .toSorted((one, other) => one.position - other.position)
      .slice(0, MOST_LISTED)
      .map(({ position, name, reason }) => `- Step ${position + 1} (${name}): ${reason}`);
    if (faults.length > lines.length) lines.push(`- And ${faults.length - lines.length} more.`);
    super(
      `The plan was not proposed, and nothing was stored. Mend these steps, and send the whole plan again.\n${lines.join('\n')}`,
    );
    this.list = lines.join('\n');
  }
}
