import {
  type ContentBlock,
  Prompt,
  type PromptMessage,
  Resource,
  ToolContent,
  type ToolContext,
  maskedAnswer,
} from '@countersign/application';
import { type JsonObject, listIn, objectIn, secretFieldsOf, textIn } from '@countersign/domain';
import { isSelected } from '../tools/selection';
import { toolName } from '../tools/tool-name';
import type { ServerConnection } from './server-connection';

/** All of a server's resources go by this one name, in `include`, `exclude` and a key's tool limits. */
const RESOURCES = 'resources';

const prefixOf = ({ name }: ServerConnection): string => `countersign://servers/${name}/`;

/** A server's resources and prompts. One that it doesn't have, or fails to list, is left out. */
export async function extrasOf(connection: ServerConnection): Promise<(Resource | Prompt)[]> {
  const { settings } = connection;
  const listed = (method: string, member: string): Promise<JsonObject[] | undefined> =>
    connection.list(method, member).catch(() => undefined);
  const [prompts = [], resources, templates] = await Promise.all([
    listed('prompts/list', 'prompts'),
    ...(isSelected(settings, RESOURCES)
      ? [
          listed('resources/list', 'resources'),
          listed('resources/templates/list', 'resourceTemplates'),
        ]
      : []),
  ]);
  return [
    ...((resources ?? templates)
      ? [new ServerResources(connection, resources ?? [], templates ?? [])]
      : []),
    ...prompts
      .filter(({ name }) => typeof name === 'string' && isSelected(settings, name))
      .map((prompt) => new ServerPrompt(connection, prompt)),
  ];
}

/** Gives the resource in a block the URI by which the gateway serves it. */
export function withGatewayUri(block: ContentBlock, connection: ServerConnection): ContentBlock {
  // A client fetches a web address by itself.
  const served = (uri: string): string =>
    /^https?:/.test(uri) || !isSelected(connection.settings, RESOURCES)
      ? uri
      : prefixOf(connection) + uri;
  return block.type === 'resource_link' ? { ...block, uri: served(block.uri) } : block;
}

function about({ name, description, mimeType }: JsonObject): {
  name: string;
  description: string;
  mimeType?: string;
} {
  return {
    name: textIn(name),
    description: textIn(description),
    mimeType: textIn(mimeType) || undefined,
  };
}

class ServerResources extends Resource {
  readonly name = toolName(this.connection.name, RESOURCES);
  readonly description = `The resources of the ${this.connection.name} server.`;
  override readonly apis = [this.connection.name];
  private readonly prefix = prefixOf(this.connection);
  readonly uri = `${this.prefix}{+uri}`;
  override readonly templates = this.listedTemplates.map((it) => ({
    uriTemplate: this.prefix + textIn(it.uriTemplate),
    ...about(it),
  }));

  constructor(
    private readonly connection: ServerConnection,
    private readonly listed: readonly JsonObject[],
    private readonly listedTemplates: readonly JsonObject[],
  ) {
    super();
  }

  override list(): Promise<{ uri: string; name: string }[]> {
    return Promise.resolve(
      this.listed.map((it) => ({ uri: this.prefix + textIn(it.uri), ...about(it) })),
    );
  }

  async read(
    { uri = '' }: Readonly<Record<string, string>>,
    context: ToolContext,
  ): Promise<ToolContent> {
    const { contents } = await this.connection.fetch('resources/read', { uri }, context);
    return new ToolContent(
      listIn(contents)
        .map(objectIn)
        .map((it) => ({
          type: 'resource',
          resource: {
            uri: this.prefix + textIn(it.uri),
            mimeType: about(it).mimeType,
            ...(typeof it.blob === 'string' ? { blob: it.blob } : { text: textIn(it.text) }),
          },
        })),
    );
  }
}

class ServerPrompt extends Prompt {
  readonly name = toolName(this.connection.name, textIn(this.listed.name));
  readonly description = textIn(this.listed.description) || this.name;
  override readonly apis = [this.connection.name];
  override readonly arguments = listIn(this.listed.arguments)
    .map(objectIn)
    .map((it) => ({
      name: textIn(it.name),
      description: textIn(it.description) || undefined,
      required: it.required === true,
    }));

  constructor(
    private readonly connection: ServerConnection,
    private readonly listed: JsonObject,
  ) {
    super();
  }

  async render(
    args: Readonly<Record<string, string | undefined>>,
    context: ToolContext,
  ): Promise<PromptMessage[]> {
    const params = { name: textIn(this.listed.name), arguments: args as JsonObject };
    const result = await this.connection.fetch('prompts/get', params, context);
    const messages = listIn(result.messages) as unknown as PromptMessage[];
    const blocks = new ToolContent(
      messages.map((it) => withGatewayUri(it.content, this.connection)),
    );
    const { content } = maskedAnswer(blocks, secretFieldsOf(this)) as ToolContent;
    return messages.map(({ role }, at) => ({ role, content: content[at] as ContentBlock }));
  }
}
