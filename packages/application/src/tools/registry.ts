import { CountersignError, isInScope } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { AgentCaller } from '../callers/caller';
import { CurrentSettings, downstreamOf, type Settings } from '../ports/settings';
import type { Feature } from './feature';
import {
  type OfferedTool,
  type OfferedWrite,
  offerPlan,
  offerRead,
  offerWrite,
} from './offered-tool';
import { PlanTool } from './plan-tool';
import { Prompt } from './prompt';
import { ReadTool } from './read-tool';
import { Resource } from './resource';
import { WriteTool } from './write-tool';

const NAME = /^[a-zA-Z0-9_-]{1,64}$/;
const RESERVED = [
  'propose_plan',
  'get_change',
  'list_changes',
  'cancel_change',
  'search_tools',
  'describe_tool',
  'call_tool',
];

/** Something whose tools come and go. Their names start with its own and an underscore. */
export interface ToolSource {
  /** Brings its tools in the registry up to date. Answers false if it is down. */
  refresh(): Promise<boolean>;
}

/** The tools, resources and prompts on offer, compiled once and shared by all requests. */
@Injectable()
export class Registry {
  readonly tools = new Map<string, OfferedTool>();
  readonly resources = new Map<string, Resource>();
  readonly prompts = new Map<string, Prompt>();

  /** Moves whenever the tools do, after the start. */
  version = 0;
  private readonly sources = new Map<string, ToolSource>();
  private readonly namesByListing = new Map<string, string>();
  private readonly extrasBySource = new Map<string, Feature[]>();
  private readonly namesBySource = new Map<string, string[]>();

  constructor(private readonly settings: CurrentSettings) {}

  addSource(name: string, source: ToolSource): void {
    this.sources.set(name, source);
  }

  /** Answers with the reason for each tool that can't be offered. The rest are offered all the same. */
  replaceTools(source: string, tools: readonly Feature[]): string[] {
    for (const name of this.namesBySource.get(source) ?? []) this.tools.delete(name);
    const { added, faults } = this.addEach(tools);
    this.namesBySource.set(
      source,
      added.map(({ name }) => name),
    );
    this.version++;
    return faults;
  }

  /** The same, for a source's resources and prompts. */
  replaceExtras(source: string, extras: readonly (Resource | Prompt)[]): string[] {
    for (const old of this.extrasBySource.get(source) ?? [])
      (old instanceof Prompt ? this.prompts : this.resources).delete(old.name);
    const { added, faults } = this.addEach(extras);
    this.extrasBySource.set(source, added);
    return faults;
  }

  /**
   * Offers the modules' features again under other settings, and these tools in place of the imported
   * ones. Nothing changes until `commit`. It fails if a module's feature can no longer be offered.
   */
  prepare(
    settings: Settings,
    imported: ReadonlyMap<string, readonly Feature[]>,
  ): { faults: string[]; commit(): void } {
    const next = new Registry(new CurrentSettings(settings));
    const generated = new Set([...this.namesBySource.values()].flat());
    const written = [...this.tools.values()]
      .map(({ tool }) => tool)
      .filter(({ name }) => !generated.has(name));
    for (const feature of [...written, ...this.resources.values(), ...this.prompts.values()])
      next.add(feature);
    const faults = [...imported].flatMap(([api, tools]) => next.replaceTools(api, tools));
    const commit = (): void => {
      for (const source of this.namesBySource.keys())
        if (!this.sources.has(source)) this.replaceTools(source, []);
      for (const [name, offered] of next.tools) this.tools.set(name, offered);
      for (const [listed, name] of next.namesByListing) this.namesByListing.set(listed, name);
      for (const [source, names] of next.namesBySource) this.namesBySource.set(source, names);
      this.version++;
    };
    return { faults, commit };
  }

  /** Asks the source that a tool comes from, if it has one. Answers with its name if it is down. */
  async refreshSourceOf(toolName: string): Promise<string | undefined> {
    const own = this.tools.get(toolName)?.tool.apis ?? [];
    for (const [name, source] of this.sources) {
      const isIts = this.tools.has(toolName) ? own.includes(name) : toolName.startsWith(`${name}_`);
      if (isIts && !(await source.refresh())) return name;
    }
    return undefined;
  }

  /** Fails with a message for the module's author. */
  add(feature: Feature): void {
    try {
      this.check(feature);
      if (feature.listedAs) this.namesByListing.set(feature.listedAs, feature.name);
      if (feature instanceof ReadTool) put(this.tools, feature, offerRead(feature as ReadTool));
      else if (feature instanceof WriteTool)
        put(this.tools, feature, offerWrite(feature as WriteTool, this.settings.snapshot));
      else if (feature instanceof PlanTool)
        put(this.tools, feature, offerPlan(feature as PlanTool));
      else if (feature instanceof Resource) put(this.resources, feature, feature);
      else if (feature instanceof Prompt) put(this.prompts, feature, feature);
      else
        throw new Error(
          "it doesn't extend this copy of countersign's ReadTool, WriteTool, PlanTool, Resource or Prompt",
        );
    } catch (cause) {
      const message = `${feature.name ?? feature.constructor.name} can't be offered: ${(cause as Error).message}.`;
      throw new CountersignError('invalid_input', message, { cause });
    }
  }

  /** The tool that an agent means, by its own name or by the one that it is listed under. */
  calledBy(name: string): OfferedTool | undefined {
    return this.tools.get(name) ?? this.tools.get(this.namesByListing.get(name) ?? '');
  }

  /** Whether a name belongs to a source whose tools come and go, such as a server that is down. */
  mayComeLater(name: string): boolean {
    return [...this.sources.keys()].some((source) => name.startsWith(`${source}_`));
  }

  writeTool(name: string): OfferedWrite | undefined {
    const offered = this.tools.get(name);
    return offered?.access === 'write' ? offered : undefined;
  }

  mayUse(
    caller: Pick<AgentCaller, 'tenantId' | 'permissions'>,
    access: OfferedTool['access'],
    feature: Feature,
  ): boolean {
    const { tenantId, permissions } = caller;
    // A plan's steps are worked out from reads, and show what those found.
    const isAllowed =
      access === 'plan'
        ? permissions.read && permissions.allows('write', feature.name)
        : permissions.allows(access, feature.name);
    const wantsUserToken = (api: string): boolean =>
      !!this.settings.snapshot.apis.get(api)?.userToken;
    if (permissions.lacksUserToken && feature.apis?.some(wantsUserToken)) return false;
    return isAllowed && this.belongsTo(tenantId, feature);
  }

  belongsTo(tenantId: string, feature: Feature): boolean {
    if (!feature.apis?.length) return isInScope(tenantId, feature.tenants);
    return feature.apis.every((api) =>
      isInScope(tenantId, downstreamOf(this.settings.snapshot, api)?.tenants),
    );
  }

  private addEach(features: readonly Feature[]): { added: Feature[]; faults: string[] } {
    const added: Feature[] = [];
    const faults: string[] = [];
    for (const feature of features) {
      try {
        this.add(feature);
        added.push(feature);
      } catch (error) {
        faults.push((error as Error).message);
      }
    }
    return { added, faults };
  }

  private check({ name, description, apis = [] }: Feature): void {
    if (typeof name !== 'string' || !NAME.test(name)) {
      throw new Error('a name is 1 to 64 letters, digits, hyphens and underscores');
    }
    if (RESERVED.includes(name)) throw new Error('a built-in tool has that name');
    if (!description) throw new Error('it needs a description');
    const missing = apis.filter((api) => !downstreamOf(this.settings.snapshot, api));
    if (missing.length > 0)
      throw new Error(`the config has no ${missing.join(' and no ')} under \`apis\``);
  }
}

function put<Entry>(entries: Map<string, Entry>, { name }: Feature, entry: Entry): void {
  if (entries.has(name)) throw new Error('another has the same name');
  entries.set(name, entry);
}
