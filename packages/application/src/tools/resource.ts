import { Feature } from './feature';
import type { ToolContext } from './tool-context';

/** A record, or a family of records, that agents with read permission can fetch by URI. */
export abstract class Resource extends Feature {
  /** A URI, or a template such as `billing://invoices/{id}`. */
  abstract readonly uri: string;
  /** The default follows from what `read` answers. */
  readonly mimeType?: string;

  /** The templates to list in place of `uri`. Each must fit it. */
  readonly templates?: readonly { uriTemplate: string; name: string; description?: string }[];

  /** For a template: the resources that `resources/list` shows. */
  list?(context: ToolContext): Promise<{ uri: string; name: string; description?: string }[]>;

  /** Answers with text, bytes, or a value to be sent as JSON; `null` or a 404 if there is none. */
  abstract read(params: Readonly<Record<string, string>>, context: ToolContext): unknown;
}
