import type { OperationConfig } from '@countersign/contracts';
import type { Study } from './write-study';

/** Corrections that seem to do nothing. Only warnings, since a document may leave out fields that its API shows. */
export function doubtsOn(config: OperationConfig, study: Study): string[] {
  const { guardFields = [], fields = {} } = config;
  const { shown, writable } = study.form;
  const unread = [...guardFields, ...Object.values(fields)].filter((path) => {
    const [name = ''] = path.split('.');
    return shown.size > 0 && !study.form.isShown(name);
  });
  const unwritten = Object.keys(fields).filter(
    (it) => writable.length > 0 && !writable.includes(it),
  );
  return [
    ...unread.map((path) => `the document shows no field ${path} in its record`),
    ...unwritten.map((name) => `the document shows no field ${name} in its body`),
    ...doubtsOnSecrets(config, study),
  ];
}

function doubtsOnSecrets(
  { secretFields = [], plainFields = [] }: OperationConfig,
  { fieldNames, operation }: Study,
): string[] {
  if (fieldNames.length === 0) return [];
  const known = new Set([
    ...fieldNames,
    ...operation.parameters.flatMap((it) => [it.name, it.argument]),
  ]);
  const isUnknown = (path: string): boolean =>
    !known.has(path) && !path.split('.').some((name) => known.has(name));
  return [
    ...secretFields
      .filter(isUnknown)
      .map((path) => `the document shows no field ${path}, which secretFields names`),
    ...plainFields
      .filter((name) => !known.has(name))
      .map((name) =>
        isUnknown(name)
          ? `the document shows no field ${name}, which plainFields names`
          : `the document shows no field called ${name}, and plainFields takes names, not paths`,
      ),
  ];
}
