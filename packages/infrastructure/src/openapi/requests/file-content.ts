import { type ApiReply, ToolContent, ToolError } from '@countersign/application';
import { sha256Of } from './uploads';

/** Models refuse a whole conversation over an image of any other type. */
const PICTURE = /^image\/(png|jpeg|gif|webp)$/;

/** A reply that is a file, as MCP content. */
export function fileContent(tool: string, { file, headers }: ApiReply): ToolContent {
  if (!file?.bytes)
    throw new ToolError(
      "The reply is a file that holds the gateway's credential, so it is withheld.",
    );
  const declared = /^[\w.+-]+\/[\w.+-]+/.exec(String(headers['content-type']))?.[0];
  const mimeType = declared?.toLowerCase() ?? 'application/octet-stream';
  const data = file.bytes.toString('base64');
  if (PICTURE.test(mimeType)) return new ToolContent([{ type: 'image', data, mimeType }]);
  if (mimeType.startsWith('audio/')) return new ToolContent([{ type: 'audio', data, mimeType }]);
  const uri = `countersign://files/${tool}/${sha256Of(file.bytes)}`;
  return new ToolContent([{ type: 'resource', resource: { uri, mimeType, blob: data } }]);
}
