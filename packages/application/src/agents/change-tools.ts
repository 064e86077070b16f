import type { ChangeFilter, ChangeJson } from '@countersign/contracts';
import {
  CHANGE_STATUSES,
  type JsonObject,
  OPEN_STATUSES,
  type PendingChange,
  SECOND,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Call } from '../callers/call';
import type { AgentCaller } from '../callers/caller';
import { CancelChange } from '../changes/cancel-change';
import { ChangeViews } from '../changes/change-views';
import { WaitForChange } from '../changes/wait-for-change';
import { isLongerThan, LONGEST_LIST_ITEM } from '../json/shorten';
import { CurrentSettings } from '../ports/settings';
import { proposalRequest } from '../proposals/proposal-request';
import { ProposeChange } from '../proposals/propose-change';
import { fillPage } from '../storage/pages';
import { Store } from '../storage/store';
import { type BuiltIn, builtIn } from '../tools/built-in';
import type { OfferedWrite } from '../tools/offered-tool';
import { IS_PROPOSAL, type ToolResult } from '../tools/tool-messages';
import { countThatFit, readResult } from '../tools/tool-result';
import { inBrief, withOnlyStep, withoutStepArguments, withStepsInBrief } from './brief-changes';
import { changeResult } from './change-result';
import { isDenied } from './change-words';

/** Clients give up on a request after 60 seconds. */
const LONGEST_WAIT_SECONDS = 45;

/** For the outcome of an automatic approval. It is less than the 5 s that our own client allows a call. */
const QUICK_SECONDS = 3;

/** The answer to a proposal shows the diffs of a plan's steps, if together they are no longer than this. */
const LONGEST_WHOLE_PLAN = 8000;

/** An agent's side of its changes: the answer to a write tool, and the three built-in tools. */
@Injectable()
export class ChangeTools {
  private readonly tools = new Map([
    builtIn(
      {
        name: 'get_change',
        description:
          'Shows a change or a plan that you proposed: its status and, once it has ended, its outcome. A wait that runs out is not a rejection.',
        annotations: { readOnlyHint: true },
      },
      z.object({
        id: z.string(),
        waitSeconds: z
          .number()
          .min(0)
          .optional()
          .describe(`Wait for it to end, ${LONGEST_WAIT_SECONDS} seconds at most.`),
        step: z
          .string()
          .optional()
          .describe("For a plan: a step's name, to see its diff and its result."),
      }),
      async ({ id, waitSeconds = 0, step }, call) => {
        const change = await this.get(id, waitSeconds, call);
        return this.result(
          step === undefined ? withStepsInBrief(change) : withOnlyStep(change, step),
        );
      },
    ),
    builtIn(
      {
        name: 'list_changes',
        description: 'Lists the changes that you proposed, newest first.',
        annotations: { readOnlyHint: true },
      },
      z.object({
        status: z.enum(CHANGE_STATUSES).optional(),
        taskId: z.string().optional(),
        limit: z.number().int().min(1).max(100).default(20),
        cursor: z.string().optional().describe('The nextCursor of the page before.'),
      }),
      (filter, { caller }) => this.list(filter, caller),
    ),
    builtIn(
      {
        name: 'cancel_change',
        description:
          'Withdraws a change that you proposed, if its write has not begun. A plan that is under way stops after its present step.',
        annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true },
      },
      z.object({ id: z.string() }),
      async ({ id }, call) =>
        this.result(
          withStepsInBrief(
            await this.view(await this.commands.execute(new CancelChange(call, id)), call),
          ),
        ),
    ),
  ]);

  readonly listings = [...this.tools.values()].map(({ listing }) => listing);

  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly store: Store,
    private readonly views: ChangeViews,
    private readonly settings: CurrentSettings,
  ) {}

  find(name: string): BuiltIn | undefined {
    return this.tools.get(name);
  }

  async propose(tool: OfferedWrite, args: JsonObject, call: Call): Promise<ToolResult> {
    const change = await this.commands.execute(
      new ProposeChange(proposalRequest(tool, args, call)),
    );
    return this.answerToProposal(change, call);
  }

  /** There is no change if nothing would be altered. */
  async answerToProposal(change: PendingChange | undefined, call: Call): Promise<ToolResult> {
    if (change) {
      const view = change.approval?.isAutomatic
        ? await this.get(change.id, QUICK_SECONDS, call)
        : await this.view(change, call);
      return {
        ...this.result(
          isLongerThan(LONGEST_WHOLE_PLAN, view.steps ?? [])
            ? withStepsInBrief(view)
            : withoutStepArguments(view),
        ),
        ...(isDenied(view) && { isError: true }),
        [IS_PROPOSAL]: true,
      };
    }
    const message =
      'The record is already like that, so no change was made and nothing needs approval.';
    return {
      content: [{ type: 'text', text: message }],
      structuredContent: { change: null, message },
    };
  }

  async get(id: string, waitSeconds: number, call: Call): Promise<ChangeJson> {
    const waitMs = Math.min(waitSeconds, LONGEST_WAIT_SECONDS) * SECOND;
    return this.view(await this.queries.execute(new WaitForChange(call, id, waitMs)), call);
  }

  async open({
    tenantId,
    id,
  }: AgentCaller): Promise<Pick<ChangeJson, 'id' | 'toolName' | 'status'>[]> {
    const filter = { proposer: id, status: OPEN_STATUSES.join() };
    const { items } = await fillPage(
      {},
      (page) => this.store.read.changes.list(tenantId, { ...filter, ...page }),
      (changes) => changes.map(({ id, toolName, status }) => ({ id, toolName, status })),
    );
    return items;
  }

  private async list(filter: ChangeFilter, caller: AgentCaller): Promise<ToolResult> {
    const { tenantId, id: proposer } = caller;
    const { toolResultBytes } = this.settings.snapshot.limits;
    const longest = Math.min(LONGEST_LIST_ITEM, toolResultBytes / 8);
    const page = await fillPage(
      filter,
      (part) => this.store.read.changes.list(tenantId, { ...filter, ...part, proposer }),
      async (changes) =>
        (await this.views.listForAgent(changes, caller)).map((view) =>
          isLongerThan(longest, view) ? inBrief(view) : view,
        ),
    );
    // The page ends where the result is full, so that its cursor skips nothing. A cursor is an id.
    const items = page.items.slice(0, Math.max(1, countThatFit(page.items, toolResultBytes)));
    const nextCursor = items.length < page.items.length ? items.at(-1)?.id : page.nextCursor;
    return readResult({ items, nextCursor }, toolResultBytes);
  }

  private view(change: PendingChange, { caller }: Call): Promise<ChangeJson> {
    return this.views.forAgent(change, caller);
  }

  result(change: ChangeJson): ToolResult {
    return changeResult(change, this.settings.snapshot.limits.toolResultBytes);
  }
}
