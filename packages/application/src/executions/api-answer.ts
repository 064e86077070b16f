import {
  DEEPEST_JSON,
  isDeeperThan,
  isJsonObject,
  type Json,
  reportsFailure,
  type WriteReport,
} from '@countersign/domain';
import { jsonIn, stringifyJson, toJson } from '../json/json-text';
import { secretsOfWrite } from '../previews/proposal-vault';
import { shownText } from '../previews/shown-request';
import type { Job } from './job';

const LONGEST_RESULT = 64_000;
const TOO_DEEP = `(The answer is nested more than ${DEEPEST_JSON} deep, so it wasn't kept.)`;

/** What a write answered, as JSON. The write has happened, so no answer may make this fail. */
export function keptResult(result: unknown): Json | undefined {
  if (result === undefined) return undefined;
  try {
    const json = toJson(result);
    return isDeeperThan(parsed(json), DEEPEST_JSON) ? TOO_DEEP : json;
  } catch (error) {
    return (error as Error).name === 'RangeError'
      ? TOO_DEEP
      : "(The answer isn't JSON, so it wasn't kept.)";
  }
}

/** Takes a write for refused if its status says that it was done, and its body that it failed. */
export function withBodyHeeded(report: WriteReport, { write, before }: Job): WriteReport {
  const { args, diff } = write;
  const known = [before, diff.toJSON().afterData, args, args.body].filter(isJsonObject);
  if (report.kind !== 'done' || !reportsFailure(parsed(report.result), known)) return report;
  const reason = `${report.reason}, but the answer says that the call failed`;
  return { ...report, kind: 'refused', reason, isRefusedInBody: true };
}

/** The whole answer, with its secrets masked. */
export function maskedResult(
  answer: Json | undefined,
  { tool, write, before }: Job,
): Json | undefined {
  const result = keptResult(answer);
  if (result === undefined) return undefined;
  const secrets = secretsOfWrite(tool, write, before, parsed(result) ?? null);
  return typeof result === 'string' ? shownText(result, secrets) : secrets.mask(result);
}

/** The copy of a masked answer that is stored and shown, which is cut if it is long. */
export function shownResult(masked: Json | undefined): Json | undefined {
  const text = masked === undefined ? '' : stringifyJson(masked);
  return text.length > LONGEST_RESULT ? `${text.slice(0, LONGEST_RESULT)}… (cut)` : masked;
}

/** MCP servers often answer with JSON as text. */
export function parsed(result: Json | undefined): Json | undefined {
  return typeof result === 'string' ? (jsonIn(result) ?? result) : result;
}
