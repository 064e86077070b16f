import type { Page, ToolJson } from '@countersign/contracts';
import { knownAndUnknown, type Lesson } from '@countersign/domain';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { Store } from '../storage/store';
import { recordAccessOf } from './generated-write-tool';
import { modelOf } from './model-of';
import type { OfferedTool } from './offered-tool';
import { Registry } from './registry';

/** A tool's kind and, for a write, what a reviewer will be shown. */
export function toolSummary(
  offered: OfferedTool,
  learned: readonly Lesson[] = [],
): Pick<ToolJson, 'name' | 'kind' | 'preview' | 'apis' | 'known' | 'unknown'> {
  const { name, apis = [] } = offered.tool;
  if (offered.access !== 'write') return { name, kind: offered.access, apis: [...apis] };
  const { tool } = offered;
  const preview = modelOf(tool).readsRecord
    ? 'live diff'
    : tool.operation === 'CREATE'
      ? 'create'
      : 'unchecked';
  return {
    name,
    kind: 'write',
    preview,
    apis: [...apis],
    ...knownAndUnknown(modelOf(tool).knowing(learned)),
  };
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
  constructor(
    private readonly registry: Registry,
    private readonly store: Store,
  ) {}

  async execute({ actor, name }: ListTools): Promise<Page<ToolJson>> {
    const models = await this.store.read.models.list(actor.tenantId);
    const learned = new Map(models.map(({ id, snapshot }) => [id, snapshot.facts]));
    const learnedOf = (offered: OfferedTool): readonly Lesson[] | undefined => {
      const access = offered.access === 'write' ? recordAccessOf(offered.tool) : undefined;
      return access && learned.get(`${access.api}/${access.operationId}`);
    };
    const items = [...this.registry.tools.values()]
      .filter(
        ({ tool }) =>
          (name ?? tool.name) === tool.name &&
          this.registry.belongsTo(actor.tenantId, tool) &&
          actor.access.sees(tool.name),
      )
      .map((offered) => ({
        ...toolSummary(offered, learnedOf(offered)),
        description: offered.tool.description,
        inputSchema: offered.listing.inputSchema,
      }));
    return { items, nextCursor: null };
  }
}
