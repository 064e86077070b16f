import type { ChangeJson } from '@countersign/contracts';
import { CountersignError, type JsonObject } from '@countersign/domain';
import type { ContentBlock } from '../tools/content';
import type { Call, Caller } from './call';

export interface ToolListing {
  readonly name: string;
  readonly title?: string;
  readonly description: string;
  readonly inputSchema: JsonObject;
  readonly outputSchema?: JsonObject;
  readonly annotations: {
    readonly readOnlyHint: boolean;
    readonly destructiveHint?: boolean;
    readonly idempotentHint?: boolean;
  };
}

/** Symbols, so that they are not sent, and no tool's own result can have them. */
export const CHANGE = Symbol('change');
export const IS_PROPOSAL = Symbol('is a proposal');

export interface ToolResult {
  readonly [CHANGE]?: ChangeJson;
  readonly [IS_PROPOSAL]?: boolean;
  readonly content: readonly ContentBlock[];
  readonly structuredContent?: object;
  readonly isError?: boolean;
}

/** A result whose one text is its structured content as JSON, which need not be written twice. */
export class JsonResult implements ToolResult {
  readonly content: readonly [{ readonly type: 'text'; readonly text: string }];

  constructor(
    readonly structuredContent: object,
    text: string,
  ) {
    this.content = [{ type: 'text', text }];
  }
}

export interface ResourceListing {
  readonly uri: string;
  readonly name: string;
  readonly description?: string;
  readonly mimeType?: string;
}

export interface ResourceTemplateListing extends Omit<ResourceListing, 'uri'> {
  readonly uriTemplate: string;
}

export type ResourceContents = { readonly uri: string; readonly mimeType?: string } & (
  { readonly text: string } | { readonly blob: string }
);

export interface PromptListing {
  readonly name: string;
  readonly description: string;
  readonly arguments: readonly { name: string; description?: string; required?: boolean }[];
}

export interface PromptResult {
  readonly description: string;
  readonly messages: readonly { role: 'user' | 'assistant'; content: ContentBlock }[];
}

/** A tool's arguments don't fit its schema. MCP revisions differ in how they report that. */
export class InvalidArgumentsError extends CountersignError {
  constructor(message: string) {
    super('invalid_input', message);
  }
}

/**
 * All that `/mcp` serves, whatever the revision. A tool, resource or prompt that doesn't exist, or
 * that the caller may not use, is a CountersignError `not_found`. Values may hold a `bigint`.
 */
export abstract class AgentGateway {
  /** The same array for as long as this caller's list is the same, so its text can be kept. */
  abstract listTools(caller: Caller): readonly ToolListing[];
  /** Rejects only with `not_found` or InvalidArgumentsError. Other failures are `isError` results. */
  abstract callTool(name: string, args: JsonObject, call: Call): Promise<ToolResult>;
  /** What `get_change` answers, but a failure rejects. */
  abstract findChange(id: string, call: Call): Promise<ToolResult>;
  abstract listResources(call: Call): Promise<readonly ResourceListing[]>;
  abstract listResourceTemplates(caller: Caller): readonly ResourceTemplateListing[];
  abstract readResource(uri: string, call: Call): Promise<readonly ResourceContents[]>;
  abstract listPrompts(caller: Caller): readonly PromptListing[];
  /** Rejects with `invalid_input` if a required argument is missing. */
  abstract getPrompt(name: string, args: Record<string, string>, call: Call): Promise<PromptResult>;
}
