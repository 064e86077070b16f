import { stringifyJson } from '@countersign/application';
import { DEEPEST_JSON, type Credentials, isDeeperThan } from '@countersign/domain';
import type { Answer } from './api-connection';
import { bodyOf } from './api-failures';

/** A document can name any header as a cursor. These two go back to the API, and must be exact. */
const SENT_BACK = ['etag', 'location'];

/** An answer without the credentials, which some APIs echo. It is the same object if it has none. */
export function maskedAnswer(answer: Answer, credentials: Credentials): Answer {
  let { headers } = answer;
  for (const name in answer.headers) {
    if (SENT_BACK.includes(name)) continue;
    const value = headers[name];
    const masked = value && credentials.mask(value);
    if (masked !== value) headers = { ...headers, [name]: masked };
  }
  const text = credentials.mayBeIn(answer.text) ? maskedText(answer, credentials) : answer.text;
  if (text === answer.text) return headers === answer.headers ? answer : { ...answer, headers };
  // A mask would corrupt a file, so its bytes are withheld.
  return { ...answer, headers, text, file: answer.file && {} };
}

/** JSON is masked by value, so that no escape hides a credential and no mask breaks the syntax. */
function maskedText(answer: Answer, credentials: Credentials): string {
  const { body = null, isJson } = bodyOf(answer);
  if (!isJson || isDeeperThan(body, DEEPEST_JSON)) return credentials.scrub(answer.text);
  const masked = credentials.mask(body);
  return masked === body ? answer.text : stringifyJson(masked);
}
