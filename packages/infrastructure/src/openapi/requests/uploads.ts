import { ToolError } from '@countersign/application';
import { itemsOf, type JsonObject } from '@countersign/domain';
import { createHash } from 'node:crypto';
import { unescape } from 'node:querystring';
import type { Body } from '../document/bodies';

/** A file as an argument gives it. */
export interface Upload {
  readonly bytes: Buffer;
  readonly name?: string;
  readonly type?: string;
}

const DATA_URL = /^data:([\w.+-]+\/[\w.+-]+)?((?:;[\w-]+=[^;,]*){0,5});base64,/;

export const sha256Of = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

export function holdsFiles(schema: JsonObject): boolean {
  return schema.contentEncoding === 'base64' || itemsOf(schema).contentEncoding === 'base64';
}

/** Decodes base64 or a `data:` URL. Text that couldn't be meant as either is the file's own text. */
export function uploadOf(argument: string, text: string): Upload {
  const [prefix = '', type, parameters = ''] = DATA_URL.exec(text) ?? [];
  // Encoders wrap their lines at 60 characters or more, and may end with a line break.
  const data = text.slice(prefix.length).replace(/\r?\n$|\r?\n(?<=\S{60}\r?\n)/g, '');
  if (!prefix && /[^\w+/=-]/.test(data)) return { bytes: Buffer.from(text) };
  const bytes = Buffer.from(data, 'base64');
  // Node skips what it can't decode, which would send a damaged file.
  if (bytes.toString('base64') !== data)
    throw new ToolError(
      `${argument} is a file, and isn't valid base64. Give all its bytes in standard base64, with padding.`,
    );
  const name = /;(?:file)?name=([^;]+)/.exec(parameters)?.[1];
  return { bytes, type, name: name && unescape(name) };
}

/** A body that is one file. */
export function rawUpload(body: Body, text: string): { type: string; bytes: Buffer } {
  const { type, bytes } = uploadOf('body', text);
  return { type: (body.takesOtherTypes && type) || body.mediaType, bytes };
}
