import type { DiffPreview, ValueAtRisk } from '../../diffs/diff-preview';
import type { FieldSet } from '../../kernel/field-set';
import type { Json, JsonObject } from '../../kernel/json';
import type { Fact } from '../facts/fact';
import type { Span } from '../records/server-kept';
import type { WriteFacts } from '../write-facts';

export type Path = readonly string[];

/** An operation's facts, with its lists of fields compiled. */
export interface CompiledFacts extends WriteFacts {
  readonly secret: FieldSet;
  readonly volatile: FieldSet;
}

/** What the caller found out about one call, which the model can't work out without I/O. */
export interface Evidence {
  /** The record afterwards, or the request, as the tool itself states it. */
  readonly stated?: JsonObject;
  /** The record couldn't be looked for, so the diff can only show the request, which is `stated`. */
  readonly isUnread?: boolean;
  /** A read showed that there is no such record yet. */
  readonly isAbsent?: boolean;
  /** Another record already has the address that a rename would give this one. */
  readonly isNameTaken?: boolean;
  /** The record afterwards, as the API's own dry run showed it. */
  readonly rehearsed?: JsonObject;
  /** The agent has no read permission, so a refusal must not reveal what the record holds. */
  readonly isWriteOnly?: boolean;
}

/** What one call is expected to do. */
export interface Forecast {
  readonly after: JsonObject;
  /** The part of the record that the diff holds, if not all of it. `null` if the call makes another. */
  readonly before?: JsonObject | null;
  readonly atRisk?: readonly ValueAtRisk[];
  /** The weakest source that it rests on. By default, the tool declares what it does. */
  readonly basis?: Fact['basis'] | 'unchecked';
  /** The fields that it writes even if their values stay the same. */
  readonly touched?: readonly Path[];
  /** What it may do that a diff can't show, in sentences that hold no values. */
  readonly risks?: readonly string[];
  /** What the forecast takes for granted about the API, as a sentence for the reviewer. */
  readonly assumption?: string;
}

/** A write that was carried out. `before` and `after` are those of `diff`, and empty if absent. */
export interface CompletedWrite extends Span {
  readonly args: JsonObject;
  readonly before: JsonObject;
  readonly after: JsonObject;
  readonly result?: Json;
  readonly httpStatus?: number;
  readonly diff: DiffPreview;
}

export interface InverseCall {
  /** By default, the tool that made the write. */
  readonly toolName?: string;
  readonly args: JsonObject;
  /** What its reviewer must know besides its diff. */
  readonly risks?: readonly string[];
}

/** The rules that differ between kinds of effect. Without an optional one, the model's default holds. */
export interface EffectRules {
  /** `before` is empty if there is no record. Throws a ToolError if the call must be refused. */
  forecast(args: JsonObject, before: JsonObject, evidence: Evidence): Forecast;
  isUnreadable?(path: Path, record: JsonObject): boolean | undefined;
  setsSecret?(path: Path, args: JsonObject): boolean | undefined;
  /** The body to send, if it is not the one that the agent gave. */
  body?(args: JsonObject, before: JsonObject): JsonObject | undefined;
  /** The part of a value that the call depends on, such as the items of a list that it names. */
  watchedPart?(path: Path, value: Json | undefined, args: JsonObject): Json | undefined;
  invert?(write: CompletedWrite): InverseCall | undefined;
}
