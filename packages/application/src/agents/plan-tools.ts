import { type JsonObject, type PendingChange, secretFieldsOf, Secrets } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { AgentGate, type Call } from '../callers/call';
import { toJson } from '../json/json-text';
import type { GivenStep } from '../plans/step-requests';
import { PlanRequests } from '../proposals/plan-requests';
import { identityOf, type ProposalRequest, reviewOf } from '../proposals/proposal-request';
import { ProposeChange } from '../proposals/propose-change';
import { builtIn } from '../tools/built-in';
import { CallOrigin, Contexts } from '../tools/contexts';
import type { OfferedPlan } from '../tools/offered-tool';
import type { Plan } from '../tools/plan-tool';
import { checkArguments } from '../tools/tool-arguments';
import type { ToolResult } from '../tools/tool-messages';
import { ChangeTools } from './change-tools';

export const PROPOSE_PLAN = 'propose_plan';
const LONGEST_TITLE = 200;

const DESCRIPTION = `Proposes a job of several writes as one plan, which is reviewed once and then applied in order. Use it in place of separate calls whenever a job has more than one write, and always if a write needs the result of another.

Each step calls one write tool, with that tool's usual arguments. In place of any one value, { "$from": "issue", "path": "number" } stands for that value in the result of the earlier step named "issue". { "$text": ["See #", { "$from": "issue", "path": "number" }] } joins texts and such references.

This only proposes: nothing is written until the plan is approved. If a step fails, the plan stops there, and nothing is rolled back.`;

const INPUT = z.object({
  title: z.string().trim().min(1).max(LONGEST_TITLE).describe('What the job is, in one line.'),
  why: z.string().max(2000).optional().describe('Your reason, for the reviewer.'),
  steps: z.array(
    z.object({
      name: z
        .string()
        .optional()
        .describe('For later steps to refer to. Letters, digits, _ and -.'),
      tool: z.string().describe("A write tool's name."),
      arguments: z.looseObject({}).optional(),
    }),
  ),
  taskId: z.string().max(200).optional().describe('A label that groups the changes of one task.'),
  replaces: z
    .string()
    .max(100)
    .optional()
    .describe('The id of a pending change of yours, which this plan withdraws.'),
  repeat: z
    .boolean()
    .optional()
    .describe('Propose it although the same plan has just been applied.'),
});

/** An agent's ways to propose a plan: the built-in tool, and the plan tools of modules. */
@Injectable()
export class PlanTools {
  private readonly tool = builtIn(
    {
      name: PROPOSE_PLAN,
      description: DESCRIPTION,
      annotations: { readOnlyHint: false, destructiveHint: true },
    },
    INPUT,
    async ({ title, steps, replaces, ...review }, call) => {
      const request = await this.requestFor({ title, steps }, PROPOSE_PLAN, call);
      return this.propose({ ...request, review, replaces });
    },
  )[1];

  readonly listing = this.tool.listing;

  constructor(
    private readonly commands: CommandBus,
    private readonly requests: PlanRequests,
    private readonly contexts: Contexts,
    private readonly changes: ChangeTools,
    private readonly gate: AgentGate,
  ) {}

  /** An agent that has learned `_review` from the write tools may use it here too. */
  call({ _review, ...args }: JsonObject, call: Call): Promise<ToolResult> {
    return this.tool.call({ ...reviewOf(PROPOSE_PLAN, _review), ...args }, call);
  }

  async callOwn(
    { tool, input }: OfferedPlan,
    { _review, ...sent }: JsonObject,
    call: Call,
  ): Promise<ToolResult> {
    const review = reviewOf(tool.name, _review);
    const args = checkArguments(tool.name, input, sent);
    const plan = await tool.plan(args, this.contexts.reading(tool, new CallOrigin(call)));
    if (plan.steps.length === 0) return this.changes.answerToProposal(undefined, call);
    // The steps depend on the records, so it is the call that tells a retry from a new job.
    const identity = identityOf(call, tool.name, new Secrets(secretFieldsOf(tool)).mask(sent));
    return this.propose({ ...(await this.requestFor(plan, tool.name, call)), review, ...identity });
  }

  private async requestFor(
    { title, steps }: Plan,
    toolName: string,
    call: Call,
  ): Promise<ProposalRequest> {
    const given = steps.map(({ name, tool, arguments: args = {} }, position): GivenStep => ({
      name: name ?? `step${position + 1}`,
      tool,
      arguments: toJson(args) as JsonObject,
    }));
    this.requests.requireWithinLimit(given);
    this.gate.charge(call.caller, given.length - 1);
    return this.requests.of({ title: title.slice(0, LONGEST_TITLE), toolName }, given, call);
  }

  private async propose(request: ProposalRequest): Promise<ToolResult> {
    const change: PendingChange | undefined = await this.commands.execute(
      new ProposeChange(request),
    );
    return this.changes.answerToProposal(change, request.call);
  }
}
