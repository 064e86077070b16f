import { CountersignError, secretFieldsOf } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { orNullIfMissing } from '../apis/api-reader';
import type { Call } from '../callers/call';
import type { AgentCaller } from '../callers/caller';
import { stringifyJson } from '../json/json-text';
import { Log } from '../ports/log';
import { ToolContent } from '../tools/content';
import { CallOrigin, Contexts } from '../tools/contexts';
import { maskedAnswer } from '../tools/masked-answer';
import { Registry } from '../tools/registry';
import type { Resource } from '../tools/resource';
import type { ResourceContents, ResourceListing, ResourceTemplateListing } from './agent-gateway';
import { ChangeTools } from './change-tools';
import { matchUri } from './uri-template';

const CHANGES: ResourceTemplateListing = {
  uriTemplate: 'countersign://changes/{id}',
  name: 'change',
  description: 'A change that you proposed, with its status and outcome.',
  mimeType: 'application/json',
};

/** The modules' resources, and the caller's own changes. */
@Injectable()
export class ResourceCatalog {
  constructor(
    private readonly registry: Registry,
    private readonly contexts: Contexts,
    private readonly changes: ChangeTools,
    private readonly log: Log,
  ) {}

  templates(caller: AgentCaller): ResourceTemplateListing[] {
    const templates = this.visibleTo(caller).filter(isTemplate);
    return [
      CHANGES,
      ...templates.flatMap((it) => it.templates ?? [{ uriTemplate: it.uri, ...about(it) }]),
    ];
  }

  async list(call: Call): Promise<ResourceListing[]> {
    const lists = await Promise.all(
      this.visibleTo(call.caller).map((each) => this.listOne(each, call)),
    );
    const open = (await this.changes.open(call.caller)).map(({ id, toolName, status }) => ({
      uri: CHANGES.uriTemplate.replace('{id}', id),
      name: `${toolName} (${status})`,
      description: CHANGES.description,
      mimeType: CHANGES.mimeType,
    }));
    return [...lists.flat(), ...open];
  }

  async read(uri: string, call: Call): Promise<ResourceContents[]> {
    const id = matchUri(CHANGES.uriTemplate, uri)?.id;
    if (id !== undefined) return [contentsOf(uri, await this.changes.get(id, 0, call))];
    for (const resource of this.visibleTo(call.caller)) {
      const params = matchUri(resource.uri, uri);
      if (!params) continue;
      const context = this.contexts.reading(resource, new CallOrigin(call));
      const value = await orNullIfMissing((async () => resource.read(params, context))());
      if (value === null || value === undefined) continue;
      const shown = ArrayBuffer.isView(value)
        ? value
        : maskedAnswer(value, secretFieldsOf(resource));
      if (shown instanceof ToolContent)
        return shown.content.flatMap((block) =>
          block.type === 'resource' ? [block.resource] : [],
        );
      return [contentsOf(uri, shown, resource.mimeType)];
    }
    throw new CountersignError('not_found', `Resource not found: ${uri.slice(0, 200)}`);
  }

  private visibleTo(caller: AgentCaller): Resource[] {
    return [...this.registry.resources.values()].filter((each) =>
      this.registry.mayUse(caller, 'read', each),
    );
  }

  private async listOne(resource: Resource, call: Call): Promise<ResourceListing[]> {
    if (!isTemplate(resource)) return [{ uri: resource.uri, ...about(resource) }];
    try {
      const members = await resource.list?.(this.contexts.reading(resource, new CallOrigin(call)));
      return members?.map((member) => ({ ...about(resource), ...member })) ?? [];
    } catch (err) {
      // One API that is down must not hide the resources of the others.
      this.log.warn({ err, correlationId: call.correlationId }, `Couldn't list ${resource.name}`);
      return [];
    }
  }
}

function isTemplate({ uri }: Resource): boolean {
  return uri.includes('{');
}

function about({ name, description, mimeType }: Resource): Omit<ResourceListing, 'uri'> {
  return { name, description, mimeType };
}

function contentsOf(uri: string, value: unknown, mimeType?: string): ResourceContents {
  if (typeof value === 'string') return { uri, mimeType: mimeType ?? 'text/plain', text: value };
  if (ArrayBuffer.isView(value)) {
    const blob = Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64');
    return { uri, mimeType: mimeType ?? 'application/octet-stream', blob };
  }
  return { uri, mimeType: mimeType ?? 'application/json', text: stringifyJson(value) };
}
