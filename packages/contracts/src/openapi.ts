/** Corrects what the import infers for one operation. */
export interface OperationConfig {
  /** The tool's whole name, in place of `<api>_<operationId>`. */
  name?: string;
  description?: string;
  /** Whether it runs without approval. By default GET and HEAD do. */
  readOnly?: boolean;
  /** The operationId of the GET that shows its record. */
  read?: string;
  /** For a field of the body, where the record shows it: `milestone: milestone.id`. */
  fields?: Record<string, string>;
  /** The only fields that the body may have. */
  bodyFields?: string[];
  guardFields?: string[];
  volatileFields?: string[];
  secretFields?: string[];
  /** Fields that reviewers may see, although the import takes them for secrets. */
  plainFields?: string[];
  /** What a PUT does to the fields that it leaves out. */
  put?: 'replace' | 'merge';
}

/** The keys of an API that turn its operations into tools. */
export interface OpenApiConfig {
  /** Files, relative to the config, or URLs. */
  openapi?: string | string[];
  /** Globs on operationId. */
  include?: string[];
  exclude?: string[];
  /** Folders and URL prefixes that a `$ref` may lead to, besides the document's own. */
  allowRefs?: string[];
  operations?: Record<string, OperationConfig>;
}
