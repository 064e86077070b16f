import { Feature } from './feature';
import type { ArgumentsOf, Schema } from './schema';
import type { ToolContext } from './tool-context';

/** One call of a write tool. Its arguments may hold `{ $from, path }` and `{ $text }`. */
export interface PlannedStep {
  /** Letters, digits, `_` and `-`. By default `step1`, `step2` and so on. */
  readonly name?: string;
  readonly tool: string;
  readonly arguments?: object;
}

/** A job of several writes, as `propose_plan` takes it. */
export interface Plan {
  readonly title: string;
  readonly steps: readonly PlannedStep[];
}

/** Offers a whole job as one tool. It can only read: its steps are calls of write tools that the caller may use. */
export abstract class PlanTool<Input extends Schema = Schema> extends Feature {
  abstract readonly input: Input;

  /** Works out the steps. With none, the agent is told that there is nothing to do. */
  abstract plan(args: ArgumentsOf<Input>, context: ToolContext): Plan | Promise<Plan>;
}
