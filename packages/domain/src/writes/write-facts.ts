import type { Json, JsonObject } from '../kernel/json';
import type { SecretSettings } from '../secrets/secret-fields';
import type { Statement } from './facts/fact';
import type { Prior } from './facts/knowledge';
import type { RecordFacts } from './records/record-schema';

/** What is known about one write operation. `WriteTool` documents the fields that it shares. */
export interface WriteFacts extends SecretSettings {
  readonly operation: 'CREATE' | 'UPDATE' | 'UPSERT' | 'DELETE' | 'ACTION';
  readonly entityType: string;
  /** Whether the tool has a read that shows the record. */
  readonly hasRead: boolean;
  readonly guardFields?: readonly string[];
  readonly volatileFields?: readonly string[];
  readonly displayNames?: Readonly<Record<string, string>>;
  readonly effect: Effect;
}

/** What a call does to its record. */
export type Effect = SetsArguments | WritesFields | AppliesJsonPatch | DeletesRecord;

/** Each argument sets the field of its name, unless the tool states the resulting record itself. */
export interface SetsArguments {
  readonly kind: 'arguments';
  /** The arguments that only identify the record. */
  readonly recordKeys?: readonly string[];
  /** By argument, the dotted path of a field that has another name. */
  readonly fieldPaths?: Readonly<Record<string, string>>;
}

/** A call whose arguments are an HTTP request's parameters, and its body as `body`. */
export interface HttpCall {
  readonly method: string;
  readonly operationId: string;
  readonly bodySchema?: JsonObject;
  readonly envelopes: Envelopes;
  /** The arguments that are sent in the query, a header or a cookie. */
  readonly parameters: readonly string[];
  /** The arguments, such as `If-Match`, that hold for one write only. */
  readonly preconditions: readonly string[];
  readonly record: RecordFacts;
  readonly address: Address;
  /** The facts that the config states. */
  readonly configured: readonly Statement[];
  /** How to delete a record that this call creates, if exactly one tool can. */
  readonly deletion?: Sibling;
}

/** How a call says which record it is about. */
export interface Address {
  readonly path: string;
  /** The arguments that are part of the path. */
  readonly arguments: readonly string[];
  /** The parameter of the read that takes a record's id or name, if it has one. */
  readonly parameter?: string;
  /** The write's argument that fills it. A create has none. */
  readonly argument?: string;
  /** For a create: the parameters by which reads can find a record that its body names. */
  readonly lookUps?: readonly string[];
  /** The read shows the whole collection, perhaps in pages, and the record is one of its items. */
  readonly isInList?: boolean;
}

/** The keys under which an API wraps a record, as in `{ "data": … }` or `{ "user": … }`. */
export interface Envelopes {
  readonly body?: string;
  readonly reply?: string;
}

/** Another tool's call on the same record. */
export interface Sibling {
  readonly toolName: string;
  /** Each is the record's id, or a copy of this call's argument `from`. */
  readonly arguments: readonly { name: string; type?: Json; isId: boolean; from?: string }[];
}

/** A PATCH, PUT or POST whose body holds a record's fields. It may update the record or create one. */
export interface WritesFields extends HttpCall {
  readonly kind: 'fields';
  /** Whether the write goes to the path that the record is read from, or to its collection. */
  readonly isOnRecordPath: boolean;
  readonly ifPresent: Prior;
  readonly isLikelyReplaced: boolean;
  /** The API answers 201 for a new record, so a 200 may be about one that existed. */
  readonly answers201: boolean;
  /** Those in which the body could be sent, the likeliest first. */
  readonly mediaTypes: readonly string[];
  /** By dotted path, the value of the fact `lists` that the document declares for a merge patch. */
  readonly mergedLists?: ReadonlyMap<string, string>;
  /** The document's version has no standard way to allow `null`. */
  readonly omitsNullable?: boolean;
}

export interface AppliesJsonPatch extends HttpCall {
  readonly kind: 'json-patch';
}

export interface DeletesRecord extends HttpCall {
  readonly kind: 'delete';
  /** The write that makes such records. */
  readonly creation?: Sibling;
}
