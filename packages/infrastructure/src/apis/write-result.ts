import { type Credentials, isJsonObject, type Json, LOCATION } from '@countersign/domain';
import type { Answer } from './api-connection';
import { bodyOf } from './api-failures';

/** What a write answered. For a 201 with no content, that is the path of what it made. */
export function resultOf(answer: Answer, credentials: Credentials): Json | undefined {
  if (answer.file) return "(The answer is a file, so it wasn't kept.)";
  const { body } = bodyOf(answer);
  const { location } = answer.headers;
  const isEmpty = body === undefined || (isJsonObject(body) && Object.keys(body).length === 0);
  if (answer.status !== 201 || !isEmpty || typeof location !== 'string') return body;
  return { [LOCATION]: credentials.scrub(location.replace(/^(https?:)?\/\/[^/]*|[?#].*/gi, '')) };
}
