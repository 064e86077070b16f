import type { ModelExportJson, ModelJson, Page } from '@countersign/contracts';
import {
  factInWords,
  type LearnedModel,
  settingsFor,
  type Statement,
  WHOLE_API,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../callers/caller';
import { Store } from '../storage/store';
import { recordAccessOf } from '../tools/generated-write-tool';
import { modelOf } from '../tools/model-of';
import { Registry } from '../tools/registry';
import type { WriteTool } from '../tools/write-tool';

/** What a tenant's writes have shown, for those who may see the tools. */
@Injectable()
export class ModelQueries {
  constructor(
    private readonly store: Store,
    private readonly registry: Registry,
  ) {}

  async list(actor: Actor, api?: string): Promise<Page<ModelJson>> {
    const tools = this.toolsByOperation();
    const items = (await this.store.read.models.list(actor.tenantId))
      .filter(({ snapshot }) => (api ?? snapshot.api) === snapshot.api)
      .map((model) => viewOf(model, tools.get(model.id)))
      .filter(({ facts, toolName = WHOLE_API }) => facts.length > 0 && actor.access.sees(toolName));
    return { items, nextCursor: null };
  }

  /** Operations that are no longer offered are left out, since the config would refuse them. */
  async export(actor: Actor, api?: string): Promise<ModelExportJson> {
    const apis = new Map<string, [string, object][]>();
    for (const model of (await this.list(actor, api)).items) {
      const settings = settingsFor(
        model.facts.filter((it) => !it.contradictsConfig) as Statement[],
      );
      if (model.toolName === undefined || Object.keys(settings).length === 0) continue;
      apis.set(model.api, [...(apis.get(model.api) ?? []), [model.operationId, settings]]);
    }
    const sections = [...apis].map(([name, it]) => [name, { operations: Object.fromEntries(it) }]);
    return { apis: Object.fromEntries(sections) as ModelExportJson['apis'] };
  }

  private toolsByOperation(): Map<string, WriteTool> {
    const writes = [...this.registry.tools.values()].filter((it) => it.access === 'write');
    return new Map(
      writes.flatMap(({ tool }) => {
        const access = recordAccessOf(tool);
        return access ? [[`${access.api}/${access.operationId}`, tool] as const] : [];
      }),
    );
  }
}

function viewOf({ snapshot }: LearnedModel, tool: WriteTool | undefined): ModelJson {
  const facts = snapshot.facts
    // It says what the gateway has done, and nothing about the API.
    .filter(({ name }) => name !== 'compared')
    .map((fact) => ({
      name: fact.name,
      path: fact.path,
      possible: [...fact.possible],
      description: factInWords(fact),
      contradictsConfig: (tool && modelOf(tool).knowledge.contradictsConfig(fact)) || undefined,
      changeId: fact.changeId,
      learnedAt: fact.learnedAt,
    }));
  return { api: snapshot.api, operationId: snapshot.operationId, toolName: tool?.name, facts };
}
