import { type Json, objectIn, type SentFile } from '@countersign/domain';
import type { Body } from '../document/bodies';
import { partsOf } from './multipart';
import { asText } from './parameter-styles';
import { holdsFiles, rawUpload, sha256Of } from './uploads';

/** By their first bytes in hex, since the type that the agent states proves nothing. */
const PICTURES = Object.entries({
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
});

/** What a reviewer is told of each file in a body. */
export function filesOf(body: Body | undefined, value: Json | undefined): SentFile[] {
  if (!body || value === undefined) return [];
  if (body.encoding === 'multipart')
    return partsOf(body, objectIn(value)).flatMap(({ path, fileName, type = '', bytes }) =>
      fileName === undefined ? [] : [described(['body', ...path], fileName, type, bytes)],
    );
  if (body.encoding !== 'text' || !holdsFiles(body.schema)) return [];
  const { type, bytes } = rawUpload(body, asText(value));
  // A raw body carries no name.
  return [described(['body'], 'body', type, bytes)];
}

function described(path: string[], name: string, type: string, bytes: Buffer): SentFile {
  const start = bytes.toString('hex', 0, 12);
  const pictureType = PICTURES.find(([, signature]) => signature.test(start))?.[0];
  return { path, name, type, size: bytes.length, sha256: sha256Of(bytes), pictureType };
}
