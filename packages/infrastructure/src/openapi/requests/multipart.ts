import { stringifyJson } from '@countersign/application';
import {
  digest,
  isContainer,
  isJsonArray,
  type JsonObject,
  memberOf,
  itemsOf,
  textIn,
} from '@countersign/domain';
import type { Body } from '../document/bodies';
import { asText } from './parameter-styles';
import { holdsFiles, uploadOf } from './uploads';

export interface Part {
  /** Where it is in the body. */
  readonly path: readonly [name: string, ...index: string[]];
  readonly bytes: Buffer;
  readonly type?: string;
  readonly fileName?: string;
}

const quoted = (name: string): string => `"${name.replace(/["\\\p{Cc}]/gu, encodeURIComponent)}"`;

/** The first of a list of media types that is no range. */
const concrete = (types = ''): string | undefined =>
  types
    .split(',')
    .map((it) => it.trim())
    .find((it) => /^[\w.+-]+\/[\w.+-]+(;[\x20-\x7e]*)?$/.test(it));

export function partsOf({ schema, partTypes }: Body, fields: JsonObject): Part[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    const member = memberOf(schema, name);
    const declared = concrete(
      partTypes?.get(name) ?? textIn(member.contentMediaType ?? itemsOf(member).contentMediaType),
    );
    const isJson = /[/+]json\b/.test(declared ?? '');
    const isList = isJsonArray(value) && (holdsFiles(member) || !isJson || value.some(isContainer));
    return (isList ? value : [value]).map((item, at): Part => {
      const path: Part['path'] = isList ? [name, String(at)] : [name];
      if (!holdsFiles(member) || typeof item !== 'string') {
        const type = declared ?? (isContainer(item) ? 'application/json' : undefined);
        return { path, type, bytes: Buffer.from(asText(item)) };
      }
      const file = uploadOf(`body.${path.join('.')}`, item);
      const type = file.type ?? declared ?? 'application/octet-stream';
      return { path, type, bytes: file.bytes, fileName: file.name ?? name };
    });
  });
}

/** Built here and not with `FormData`, since the exact request is stored before it is sent. */
export function multipart(
  body: Body,
  fields: JsonObject,
): [type: string, content: string | Buffer] {
  // The boundary is the content's digest, which the content can't contain.
  const boundary = digest(stringifyJson(fields)).slice(0, 40);
  const parts = partsOf(body, fields);
  const pieces = parts.flatMap(({ path: [name], bytes, type, fileName }) => {
    const file = fileName === undefined ? '' : `; filename=${quoted(fileName)}`;
    const typed = type ? `\r\nContent-Type: ${type}` : '';
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}${file}${typed}\r\n\r\n`;
    return [Buffer.from(head), bytes, Buffer.from('\r\n')];
  });
  const whole = Buffer.concat([...pieces, Buffer.from(`--${boundary}--\r\n`)]);
  const hasFile = parts.some(({ fileName }) => fileName !== undefined);
  return [`multipart/form-data; boundary=${boundary}`, hasFile ? whole : whole.toString()];
}
