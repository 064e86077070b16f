import {
  CountersignError,
  faultInPath,
  type JsonObject,
  type Reference,
  STEP_NAME,
  standInsIn,
  StepArguments,
  ToolError,
} from '@countersign/domain';
import type { AgentCaller } from '../callers/caller';
import { toJson } from '../json/json-text';
import { checkBeforeReading } from '../previews/doubted-arguments';
import { secretsOf } from '../previews/proposal-vault';
import { GeneratedWriteTool } from '../tools/generated-write-tool';
import { modelOf } from '../tools/model-of';
import type { OfferedWrite } from '../tools/offered-tool';
import type { Registry } from '../tools/registry';
import type { StepFault } from './plan-faults';
import { checkAroundReferences } from './step-arguments';

/** A step as it was asked for. */
export interface GivenStep {
  readonly name: string;
  readonly tool: string;
  readonly arguments: JsonObject;
  /** Its arguments are known to hold no reference, whatever their keys are called. */
  readonly isLiteral?: boolean;
}

/** One call of a write tool, with its arguments checked. */
export interface StepRequest {
  /** Only a plan's steps have names. */
  readonly name?: string;
  readonly offered: OfferedWrite;
  /** As the tool's schema reads them, or if they hold references, as they were given. */
  readonly args: JsonObject;
  readonly references?: readonly Reference[];
}

/** Checks all of a plan that needs no read. A step with a fault has no request. */
export function checkSteps(
  given: readonly GivenStep[],
  caller: AgentCaller,
  registry: Registry,
): { requests: (StepRequest | undefined)[]; faults: StepFault[] } {
  const positions = new Map<string, number>();
  for (const [position, { name }] of given.entries())
    if (!positions.has(name)) positions.set(name, position);

  function toolOf({ tool: name }: GivenStep): OfferedWrite {
    const offered = registry.calledBy(name);
    // As for a call by itself, a tool that the caller may not use doesn't exist.
    if (!offered || !registry.mayUse(caller, offered.access, offered.tool))
      throw new ToolError(`There is no write tool ${name.slice(0, 100)} that you may use.`);
    if (offered.access === 'write') return offered;
    throw new ToolError(
      offered.access === 'read'
        ? `${name} only reads. Call it by itself first, and put what it answers into the steps.`
        : `${name} makes a plan of its own, so it can't be a step. Call it by itself.`,
    );
  }

  function faultInReference({ from, path }: Reference, position: number): string | undefined {
    const at = positions.get(from);
    if (at === undefined) return 'the plan has no step of that name';
    if (at === position) return "a step can't refer to its own result";
    if (at > position) return 'that step comes later. Move it before this one';
    const source = requests[at]?.offered.tool;
    if (!source) return undefined;
    if (modelOf(source).facts.secret.covers(path.split('.'), 'any text'))
      return 'that is a secret, and a reference never gives one';
    if (!caller.permissions.read && source.operation !== 'CREATE')
      return 'without read permission you see only the result of a create';
    const reply = source instanceof GeneratedWriteTool ? source.reply : undefined;
    return reply && faultInPath(reply, path);
  }

  function requestFor(step: GivenStep, position: number): StepRequest {
    const { name } = step;
    if (!STEP_NAME.test(name))
      throw new ToolError("A step's name is 1 to 64 letters, digits, hyphens and underscores.");
    if (positions.get(name) !== position)
      throw new ToolError('An earlier step has the same name. Give each step its own.');
    const offered = toolOf(step);
    const { _review, ...sent } = step.arguments;
    const args = step.isLiteral ? undefined : new StepArguments(sent);
    if (args && standInsIn(sent).length > 0)
      throw new ToolError(
        'Its arguments hold text in ⟪ ⟫, which is how a reference is shown. Write a reference as { "$from": "a step", "path": "a.b" }.',
      );
    const references = args?.references ?? [];
    if (!args || references.length === 0)
      return {
        name,
        offered,
        args: toJson(checkBeforeReading(offered, args?.filled() ?? sent)) as JsonObject,
      };
    const faults = references.flatMap((reference) => {
      const fault = faultInReference(reference, position);
      const { at, path, from } = reference;
      return fault ? `${at.join('.')} refers to ${path} of the step ${from}, but ${fault}.` : [];
    });
    if (faults.length > 0) throw new ToolError(faults.slice(0, 5).join(' '));
    if (standInsIn(secretsOf(offered.tool).mask(args.withStandIns())).length < references.length)
      throw new ToolError(
        "A reference can't be part of a secret, since no reviewer could see it there.",
      );
    return { name, offered, args: checkAroundReferences(offered, args), references };
  }

  const requests: (StepRequest | undefined)[] = [];
  const faults: StepFault[] = [];
  for (const [position, step] of given.entries()) {
    try {
      requests.push(requestFor(step, position));
    } catch (error) {
      if (!(error instanceof ToolError || error instanceof CountersignError)) throw error;
      requests.push(undefined);
      faults.push({ position, name: step.name.slice(0, 64), reason: error.message });
    }
  }
  return { requests, faults };
}
