import { isContainer, type Json, MASK, type Secrets, type WriteRequest } from '@countersign/domain';
import { unescape } from 'node:querystring';
import { jsonIn, stringifyJson } from '../json/json-text';

const FORM_FIELD = /(?<=^|&)([^=&]*)=([^&]*)/g;

/** A request with its secrets masked. Fields are found by name, since a short value can't be searched for. */
export function shownRequest(request: WriteRequest, secrets: Secrets): WriteRequest {
  const { isBase64, ...rest } = request;
  const { headers, path } = request;
  // No mask can find a secret in base64.
  const body = isBase64
    ? `(${Buffer.byteLength(request.body ?? '', 'base64')} bytes)`
    : request.body;
  return {
    ...rest,
    path: secrets.scrub(path.replace(/(?<=\?).*/, (query) => shownForm(query, secrets))),
    headers: secrets.mask(headers),
    body: body && shownBody(body, headers['content-type'] ?? '', secrets),
  };
}

function shownBody(body: string, type: string, secrets: Secrets): string {
  if (/x-www-form-urlencoded/i.test(type)) return secrets.scrub(shownForm(body, secrets));
  const boundary = /^multipart\/.*boundary=([^;]+)/i.exec(type)?.[1];
  if (boundary === undefined) return shownText(body, secrets);
  const parts = body
    .split(`--${boundary}`)
    .map((part) =>
      part.replace(
        /^(.*?; name="([^"]*)".*?\r\n\r\n)(.*)(?=\r\n$)/s,
        (_, head: string, name: string, value: string) =>
          head + shownText(value, secrets, [unescape(name)]),
      ),
    );
  return parts.join(`--${boundary}`);
}

function shownForm(form: string, secrets: Secrets): string {
  const decoded = (text: string): string => unescape(text.replaceAll('+', ' '));
  return form.replace(FORM_FIELD, (whole, name: string, value: string) => {
    const path = decoded(name)
      .split(/[[\]]+/)
      .filter((key) => !/^\d*$/.test(key));
    const shown = shownText(decoded(value), secrets, path);
    if (shown === decoded(value)) return whole;
    return `${name}=${shown.split(MASK).map(encodeURIComponent).join(MASK)}`;
  });
}

/** A text with its secrets masked: field by field if it is JSON. It stays as it is if it has none. */
export function shownText(text: string, secrets: Secrets, path: readonly string[] = []): string {
  const value = jsonIn(text) ?? text;
  const masked = secrets.mask<Json>(value, path);
  if (masked === value) return text;
  return isContainer(masked) ? stringifyJson(masked) : String(masked);
}
