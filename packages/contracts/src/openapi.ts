/** What to add to a write so that the API only rehearses it, and answers with the resulting record. */
export interface DryRunConfig {
  /** The query parameters that make a request a dry run. */
  query?: Record<string, string>;
  /** The headers that do. */
  headers?: Record<string, string>;
}

/** Corrects what the import infers for one operation. */
export interface OperationConfig {
  /** The tool's whole name, in place of `<api>_<operationId>`. */
  name?: string;
  /** What agents are told about the tool, in place of its own description. */
  description?: string;
  /** Whether it runs without approval. By default GET and HEAD do. */
  readOnly?: boolean;
  /** The operationId of the GET that shows its record. */
  read?: string;
  /** For a field of the body, where the record shows it: `milestone: milestone.id`. */
  fields?: Record<string, string>;
  /** The only fields that the body may have. */
  bodyFields?: string[];
  /** Fields that must be as they were previewed, or the change turns Stale. */
  guardFields?: string[];
  /** Fields that move by themselves, and so never count as a difference. */
  volatileFields?: string[];
  /** Further fields to mask. */
  secretFields?: string[];
  /** Fields that reviewers may see, although the import takes them for secrets. */
  plainFields?: string[];
  /** What the write does to the top-level fields that it leaves out. */
  put?: 'replace' | 'merge';
  /** The dotted path at which the read's reply holds the record. */
  envelope?: string;
  /** What the write does if there is no record. */
  ifAbsent?: 'creates' | 'fails';
  /** What a POST does if its record exists: updates it, makes another record, or only acts. */
  ifPresent?: 'updates' | 'another' | 'acts';
  /** Whether a create can overwrite a record that no read finds. No rule approves one that can. */
  overwrites?: 'yes' | 'no';
  /** By dotted path: how an object is written. */
  objects?: Record<string, 'merged' | 'replaced'>;
  /** By dotted path. A list of names means that items are merged by those fields. */
  lists?: Record<string, 'replaced' | 'appended' | 'union' | string[]>;
  /** What becomes of a `null` that is sent. */
  nulls?: 'stored' | 'removed' | 'ignored';
  /** The same, by dotted path. */
  nullIn?: Record<string, 'stored' | 'removed' | 'ignored'>;
  /** By dotted path: what a read shows of a value that was sent, such as `lowercased` or `ignored`. */
  readsBack?: Record<string, string>;
  /** Fields that are always sent as they were just read, such as a version. */
  sendBack?: string[];
  /** Fields that the write can empty without setting them. They are shown as at risk. */
  clears?: string[];
  /** Whether a record's address moves when the field that it is made of does. */
  address?: 'stays' | 'moves';
  /** Whether a delete removes its record, or only marks it. */
  delete?: 'removes' | 'marks';
  /** How the API treats `If-Match`. */
  ifMatch?: 'honoured' | 'ignored' | 'refused' | 'required';
  /** The JSON media type in which the body is sent. */
  mediaType?: string;
  /** How to ask for a dry run of this write. */
  dryRun?: DryRunConfig;
}

/** The keys of an API that turn its operations into tools. */
export interface OpenApiConfig {
  /** The OpenAPI documents: files, relative to the config, or URLs. */
  openapi?: string | string[];
  /** Globs on operationId, for the operations that become tools. Default: all. */
  include?: string[];
  /** Globs for the operations to leave out. */
  exclude?: string[];
  /** Folders and URL prefixes that a `$ref` may lead to, besides the document's own. */
  allowRefs?: string[];
  /** Files or URLs of OpenAPI Overlays, which correct the documents in this order. */
  overlays?: string[];
  /** Other base URLs that operations may name as their own server. They get the API's credential. */
  allowServers?: string[];
  /** How to ask for a dry run of every write that declares these parameters, except deletes. */
  dryRun?: DryRunConfig;
  /** Corrections for single operations, by operationId. */
  operations?: Record<string, OperationConfig>;
}
