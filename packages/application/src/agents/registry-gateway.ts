import type { CallOutcome } from '@countersign/contracts';
import {
  CountersignError,
  type Json,
  type JsonObject,
  masksIn,
  ToolError,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Call } from '../callers/call';
import type { AgentCaller } from '../callers/caller';
import { CallRecorder } from '../calls/call-recorder';
import { Log } from '../ports/log';
import { CurrentSettings } from '../ports/settings';
import type { BuiltIn } from '../tools/built-in';
import { ToolContent } from '../tools/content';
import { CallOrigin, Contexts } from '../tools/contexts';
import { maskedAnswer } from '../tools/masked-answer';
import type { OfferedPlan, OfferedRead, OfferedTool, OfferedWrite } from '../tools/offered-tool';
import { Registry } from '../tools/registry';
import { checkArguments } from '../tools/tool-arguments';
import {
  CHANGE,
  InvalidArgumentsError,
  type ToolListing,
  type ToolResult,
} from '../tools/tool-messages';
import { errorResult, readResult } from '../tools/tool-result';
import { CALL_TOOL, ToolSearch } from '../tools/tool-search';
import {
  AgentGateway,
  type PromptListing,
  type PromptResult,
  type ResourceContents,
  type ResourceListing,
  type ResourceTemplateListing,
} from './agent-gateway';
import { ChangeTools } from './change-tools';
import { withStepsInBrief } from './brief-changes';
import { PlanTools, PROPOSE_PLAN } from './plan-tools';
import { ResourceCatalog } from './resource-catalog';

/** Serves agents from the registry. It is the one place where a tool's failure becomes words. */
@Injectable()
export class RegistryGateway extends AgentGateway {
  private readonly lists = new LRUCache<string, readonly ToolListing[]>({ max: 64 });

  constructor(
    private readonly registry: Registry,
    private readonly contexts: Contexts,
    private readonly changeTools: ChangeTools,
    private readonly planTools: PlanTools,
    private readonly search: ToolSearch,
    private readonly resources: ResourceCatalog,
    private readonly settings: CurrentSettings,
    private readonly recorder: CallRecorder,
    private readonly log: Log,
  ) {
    super();
  }

  listTools(caller: AgentCaller): readonly ToolListing[] {
    const key = JSON.stringify([this.registry.version, caller.tenantId, caller.permissions]);
    let list = this.lists.get(key);
    if (!list) {
      const offered = [...this.registry.tools.values()].filter((each) =>
        this.mayCall(caller, each),
      );
      const shown = offered.filter((each) => !this.search.hides(each));
      const searching = shown.length < offered.length ? this.search.listings : [];
      const planning = offered.some(({ access }) => access === 'write')
        ? [this.planTools.listing]
        : [];
      list = [
        ...shown.map(({ listing }) => listing),
        ...searching,
        ...planning,
        ...this.changeTools.listings,
      ];
      this.lists.set(key, list);
    }
    return list;
  }

  async callTool(called: string, args: JsonObject, call: Call): Promise<ToolResult> {
    const startedAt = performance.now();
    const found = this.registry.calledBy(called);
    const name = found?.tool.name ?? called;
    const offered = found && this.mayCall(call.caller, found) ? found : undefined;
    if (!found && name === CALL_TOOL && this.search.isInUse) {
      const inner = this.search.unwrap(args);
      return this.callTool(inner.name, inner.arguments, call);
    }
    call = this.recorder.began(call);
    const builtIn = found ? undefined : this.builtIn(name, call.caller);
    if (!offered && !builtIn) {
      // The tenant's call log must not tell that another tenant has such a tool.
      const isOwn = found && this.registry.belongsTo(call.caller.tenantId, found.tool);
      this.recorder.ended(name, call, startedAt, isOwn ? 'denied' : 'unknown_tool');
      throw unknown('tool', called);
    }
    try {
      if (offered?.access === 'read') {
        const result = await this.read(offered, args, call);
        this.recorder.ended(name, call, startedAt, 'ok');
        return result;
      }
      const result = await (offered
        ? this.propose(offered, args, call)
        : (builtIn as BuiltIn).call(args, call));
      this.recorder.ended(name, call, startedAt, 'ok', result[CHANGE]?.id);
      return result;
    } catch (error) {
      this.recorder.ended(name, call, startedAt, outcomeOf(error, call));
      if (error instanceof InvalidArgumentsError) throw error;
      const message = this.explain(error, name, call);
      // A write tool sees its record unmasked, and may quote it.
      return errorResult(
        offered?.access === 'write' ? offered.credentials.scrub(message) : message,
        this.settings.snapshot.limits.toolResultBytes,
      );
    }
  }

  async findChange(id: string, call: Call): Promise<ToolResult> {
    return this.changeTools.result(withStepsInBrief(await this.changeTools.get(id, 0, call)));
  }

  listResources(call: Call): Promise<readonly ResourceListing[]> {
    return this.resources.list(call);
  }

  listResourceTemplates(caller: AgentCaller): readonly ResourceTemplateListing[] {
    return this.resources.templates(caller);
  }

  readResource(uri: string, call: Call): Promise<readonly ResourceContents[]> {
    return this.resources.read(uri, call).catch(asRefusal);
  }

  listPrompts(caller: AgentCaller): readonly PromptListing[] {
    return [...this.registry.prompts.values()]
      .filter((prompt) => this.registry.mayUse(caller, 'read', prompt))
      .map(({ name, description, arguments: args = [] }) => ({
        name,
        description,
        arguments: args,
      }));
  }

  async getPrompt(name: string, args: Record<string, string>, call: Call): Promise<PromptResult> {
    const prompt = this.registry.prompts.get(name);
    if (!prompt || !this.registry.mayUse(call.caller, 'read', prompt))
      throw unknown('prompt', name);
    const missing = prompt.arguments?.find((each) => each.required && !args[each.name]);
    if (missing)
      throw new CountersignError('invalid_input', `${name} needs the argument ${missing.name}.`);
    const context = this.contexts.reading(prompt, new CallOrigin(call));
    const text = await (async () => prompt.render(args, context))().catch(asRefusal);
    return {
      description: prompt.description,
      messages:
        typeof text === 'string' ? [{ role: 'user', content: { type: 'text', text } }] : text,
    };
  }

  private builtIn(name: string, { permissions }: AgentCaller): BuiltIn | undefined {
    if (name === PROPOSE_PLAN) return permissions.write ? this.planTools : undefined;
    return this.changeTools.find(name) ?? this.search.find(name);
  }

  private propose(
    offered: OfferedWrite | OfferedPlan,
    args: JsonObject,
    call: Call,
  ): Promise<ToolResult> {
    return offered.access === 'plan'
      ? this.planTools.callOwn(offered, args, call)
      : this.changeTools.propose(offered, args, call);
  }

  private mayCall(caller: AgentCaller, { access, tool }: OfferedTool): boolean {
    return this.registry.mayUse(caller, access, tool);
  }

  private async read(
    { tool, input, output, secretFields }: OfferedRead,
    args: JsonObject,
    call: Call,
  ): Promise<ToolResult> {
    const context = this.contexts.reading(tool, new CallOrigin(call));
    let answer = await tool.run(checkArguments(tool.name, input, args), context);
    if (output && !(answer instanceof ToolContent)) {
      const checked = output.check(answer);
      if (checked.faults !== undefined)
        throw new Error(`The answer doesn't fit \`output\`: ${checked.faults}`);
      answer = checked.value;
    }
    const shown = maskedAnswer(answer, secretFields);
    const structured = shown instanceof ToolContent ? shown.structuredContent : shown;
    // A client refuses a result that doesn't fit the schema, as when the mask stands for a number.
    const misfit = output && masksIn(structured as Json) > 0 && output.check(structured).faults;
    if (misfit)
      throw new ToolError(
        `The answer holds a secret, and doesn't fit the tool's output schema once that is masked (${misfit}). If it is no secret, an admin can list it in the tool's plainFields.`,
      );
    return readResult(shown, this.settings.snapshot.limits.toolResultBytes);
  }

  private explain(err: unknown, tool: string, { correlationId }: Call): string {
    if (err instanceof ToolError || err instanceof CountersignError) return err.message;
    this.log.error({ err, tool, correlationId }, 'A tool failed');
    return `${tool} failed inside the gateway. Its log has the cause, under the correlation id ${correlationId}.`;
  }
}

function outcomeOf(error: unknown, call: Call): CallOutcome {
  if (error instanceof InvalidArgumentsError) return 'invalid_arguments';
  if (call.signal.aborted) return 'cancelled';
  return error instanceof ToolError || error instanceof CountersignError
    ? 'error'
    : 'internal_error';
}

function unknown(kind: string, name: string): CountersignError {
  return new CountersignError('not_found', `Unknown ${kind}: ${name.slice(0, 100)}`);
}

/** Resources and prompts have no error result, so a ToolError's message goes in a protocol error. */
function asRefusal(error: unknown): never {
  throw error instanceof ToolError ? new CountersignError('unavailable', error.message) : error;
}
