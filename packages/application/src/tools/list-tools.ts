import type { Page, ToolJson } from '@countersign/contracts';
import { knownAndUnknown } from '@countersign/domain';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { modelOf } from './model-of';
import type { OfferedTool } from './offered-tool';
import { Registry } from './registry';

/** A tool's kind and, for a write, what a reviewer will be shown. */
export function toolSummary(
  offered: OfferedTool,
): Pick<ToolJson, 'name' | 'kind' | 'preview' | 'apis' | 'known' | 'unknown'> {
  const { name, apis = [] } = offered.tool;
  if (offered.access === 'read') return { name, kind: 'read', apis: [...apis] };
  const { tool } = offered;
  const preview = modelOf(tool).readsRecord
    ? 'live diff'
    : tool.operation === 'CREATE'
      ? 'create'
      : 'unchecked';
  return { name, kind: 'write', preview, apis: [...apis], ...knownAndUnknown(modelOf(tool)) };
}

export class ListTools extends Query<Page<ToolJson>> {
  constructor(
    readonly actor: Actor,
    readonly name?: string,
  ) {
    super();
  }
}

@QueryHandler(ListTools)
export class ListToolsHandler implements IQueryHandler<ListTools> {
  constructor(private readonly registry: Registry) {}

  execute({ actor, name }: ListTools): Promise<Page<ToolJson>> {
    const items = [...this.registry.tools.values()]
      .filter(
        ({ tool }) =>
          (name ?? tool.name) === tool.name &&
          this.registry.belongsTo(actor.tenantId, tool) &&
          actor.access.sees(tool.name),
      )
      .map((offered) => ({
        ...toolSummary(offered),
        description: offered.tool.description,
        inputSchema: offered.listing.inputSchema,
      }));
    return Promise.resolve({ items, nextCursor: null });
  }
}
