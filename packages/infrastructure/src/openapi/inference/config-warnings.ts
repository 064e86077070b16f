import type { OperationConfig } from '@countersign/contracts';
import { memberOf, recordOf, typesOf } from '@countersign/domain';
import type { WriteAnalysis } from './write-analysis';

const BY_PATH = [['lists', 'array'], ['objects', 'object'], ['nullIn'], ['readsBack']] as const;

/**
 * Settings that seem to have no effect. They are not errors, since a document may omit fields that
 * its API has.
 */
export function configWarnings(config: OperationConfig, analysis: WriteAnalysis): string[] {
  const { guardFields = [], fields = {} } = config;
  const { record } = analysis;
  const unread = [...guardFields, ...Object.values(fields)].filter(
    (path) => record.isReadDescribed && !record.isReadable(path.split('.')[0] ?? ''),
  );
  const unwritten = Object.keys(fields).filter(
    (it) => record.writable.length > 0 && !record.writable.includes(it),
  );
  return [
    ...unread.map((path) => `the document shows no field ${path} in its record`),
    ...unwritten.map((name) => `the document shows no field ${name} in its body`),
    ...pathWarnings(config, analysis),
    ...secretWarnings(config, analysis),
  ];
}

/** For the facts about one field. Only a list can be appended to, and only an object merged. */
function pathWarnings(config: OperationConfig, { record }: WriteAnalysis): string[] {
  return BY_PATH.flatMap(([setting, type]) =>
    Object.keys(config[setting] ?? {}).flatMap((dotted) => {
      const path = dotted.split('.');
      const [holder, name = ''] = [record.at(path.slice(0, -1)), path.at(-1)];
      if (holder.writable.length > 0 && !holder.writable.includes(name))
        return `the document shows no field ${dotted}, which ${setting} names`;
      const member = memberOf(holder.schema, name);
      const declared = typesOf(setting === 'objects' ? recordOf(member) : member);
      return type && declared.length > 0 && !declared.includes(type)
        ? `the document doesn't show ${dotted} as an ${type}, which ${setting} takes it for`
        : [];
    }),
  );
}

function secretWarnings(
  { secretFields = [], plainFields = [] }: OperationConfig,
  { fieldNames, operation }: WriteAnalysis,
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
