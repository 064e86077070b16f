import { type JsonObject, ToolError } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import MiniSearch from 'minisearch';
import { z } from 'zod';
import type { AgentCaller } from '../callers/caller';
import { CurrentSettings, downstreamOf } from '../ports/settings';
import { type BuiltIn, builtIn } from './built-in';
import { compileSchema } from './compile-schema';
import type { OfferedTool } from './offered-tool';
import { Registry } from './registry';
import { checkArguments } from './tool-arguments';
import type { ToolListing } from './tool-messages';
import { readResult } from './tool-result';

export const CALL_TOOL = 'call_tool';

const CALL_INPUT = compileSchema(
  z.object({
    name: z.string(),
    arguments: z.looseObject({}).default({}).describe("As describe_tool's schema says."),
  }),
  'input',
);

const FILLER = new Set(['a', 'an', 'the', 'of', 'to', 'in', 'on', 'for', 'and']);

/** APIs and agents differ in their words for the commonest verbs. */
const VERBS = new Map(
  Object.entries({
    update: ['edit', 'modify', 'change', 'patch', 'close', 'reopen', 'rename'],
    create: ['add', 'new'],
    delete: ['remove', 'destroy'],
    get: ['fetch', 'show', 'retrieve'],
  }).flatMap(([usual, others]) => others.map((word) => [word, usual] as const)),
);

/** Splits `listRepoIssues` too, and makes "issues" find "issue". */
function termsIn(text: string): string[] {
  const words =
    text
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?<=\w{3})(?<!s)s$/, ''));
}

const usualFor = (term: string): string => VERBS.get(term) ?? term;

/** For an API in search mode, three tools stand in the list in place of all of its own. */
@Injectable()
export class ToolSearch {
  private index?: { version: number; search: MiniSearch<ToolListing> };
  private readonly tools = new Map([
    builtIn(
      {
        name: 'search_tools',
        description:
          'Finds tools that are not in your list, by a few words about what you want to do. Then use describe_tool and call_tool.',
        annotations: { readOnlyHint: true },
      },
      z.object({ query: z.string().max(300), limit: z.number().int().min(1).max(50).default(10) }),
      ({ query, limit }, { caller }) =>
        readResult(
          this.search(query, limit, caller),
          this.settings.snapshot.limits.toolResultBytes,
        ),
    ),
    builtIn(
      {
        name: 'describe_tool',
        description: "Shows a tool's whole description, and the schema of its arguments.",
        annotations: { readOnlyHint: true },
      },
      z.object({ name: z.string() }),
      ({ name }, { caller }) => {
        const listing = this.usable(name, caller)?.listing;
        if (!listing) throw new ToolError('There is no such tool. Find one with search_tools.');
        return readResult(listing, this.settings.snapshot.limits.toolResultBytes);
      },
    ),
  ]);

  readonly listings: readonly ToolListing[] = [
    ...[...this.tools.values()].map(({ listing }) => listing),
    {
      name: CALL_TOOL,
      description:
        'Calls a tool that search_tools found. A read is answered at once. A write only proposes a change, which a person must approve.',
      inputSchema: CALL_INPUT.jsonSchema,
      annotations: { readOnlyHint: false, destructiveHint: true },
    },
  ];

  constructor(
    private readonly registry: Registry,
    private readonly settings: CurrentSettings,
  ) {}

  get isInUse(): boolean {
    const { apis, mcpServers } = this.settings.snapshot;
    return [...apis.values(), ...mcpServers.values()].some(({ mode }) => mode === 'search');
  }

  find(name: string): BuiltIn | undefined {
    return this.isInUse ? this.tools.get(name) : undefined;
  }

  hides({ tool }: OfferedTool): boolean {
    return (
      tool.apis?.some((api) => downstreamOf(this.settings.snapshot, api)?.mode === 'search') ??
      false
    );
  }

  /** The call inside a `call_tool`, which then takes the way of any other. */
  unwrap(args: JsonObject): { name: string; arguments: JsonObject } {
    return checkArguments(CALL_TOOL, CALL_INPUT, args) as { name: string; arguments: JsonObject };
  }

  private usable(name: string, caller: AgentCaller): OfferedTool | undefined {
    const offered = this.registry.calledBy(name);
    return offered && this.registry.mayUse(caller, offered.access, offered.tool)
      ? offered
      : undefined;
  }

  private search(query: string, limit: number, caller: AgentCaller): object {
    const asked = new Set(termsIn(query).map(usualFor));
    // For "edit issue", `editIssue` is a better answer than `editIssueAttachment`.
    const boostDocument = (name: unknown): number =>
      1 / (1 + new Set(termsIn(name as string).filter((term) => !asked.has(usualFor(term)))).size);
    const found = this.currentIndex()
      .search(query, { boostDocument })
      .flatMap(({ id }) => this.usable(id as string, caller) ?? []);
    const tools = found.slice(0, limit).map(({ tool, access }) => ({
      name: tool.name,
      description: tool.description.split('\n')[0]?.slice(0, 200),
      needsApproval: access !== 'read',
    }));
    return { tools, more: found.length - tools.length };
  }

  private currentIndex(): MiniSearch<ToolListing> {
    const { version, tools } = this.registry;
    if (this.index?.version === version) return this.index.search;
    const search = new MiniSearch<ToolListing>({
      idField: 'name',
      fields: ['name', 'description'],
      tokenize: termsIn,
      processTerm: (term) => [...new Set([term, usualFor(term)])],
      searchOptions: { boost: { name: 3 }, prefix: true, fuzzy: (term) => term.length > 4 && 1 },
    });
    search.addAll(
      [...tools.values()].map(({ listing, tool }) => ({
        ...listing,
        description: tool.description.slice(0, 300),
      })),
    );
    this.index = { version, search };
    return search;
  }
}
