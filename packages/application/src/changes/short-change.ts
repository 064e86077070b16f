import type { ChangeJson, DiffFieldJson } from '@countersign/contracts';
import { toJson } from '../json/json-text';
import { shorten } from '../json/shorten';

const MOST_FIELDS = 10;
const VALUE = 200;
const RECORD = 2000;

/** A change with the beginnings of its values. It is for finding the change, never for deciding it. */
export function shortChange(change: ChangeJson): ChangeJson {
  const { diff, outcome, request } = change;
  const short: ChangeJson = {
    ...change,
    shortened: { changedFields: diff.changedFields.length },
    arguments: shorten(change.arguments, RECORD),
    why: shorten(change.why, RECORD),
    warnings: change.warnings?.map((warning) => shorten(warning, RECORD)),
    corrections: change.corrections && shortFields(change.corrections),
    diff: {
      ...diff,
      entityId: shorten(diff.entityId, RECORD),
      entityKey: shorten(diff.entityKey, VALUE),
      beforeData: shorten(diff.beforeData, RECORD),
      afterData: shorten(diff.afterData, RECORD),
      changedFields: shortFields(diff.changedFields),
      atRisk:
        diff.atRisk &&
        shortFields(diff.atRisk.map((it) => ({ ...it, displayName: '' }))).map(
          ({ displayName, ...it }) => it,
        ),
      files: diff.files
        ?.slice(0, MOST_FIELDS)
        .map((it) => ({ ...it, name: shorten(it.name, VALUE), type: shorten(it.type, VALUE) })),
      guardFields: shorten(diff.guardFields, RECORD),
    },
    request: shorten(request, RECORD),
    outcome: outcome && {
      ...outcome,
      summary: shorten(outcome.summary, RECORD),
      result: shorten(outcome.result, RECORD),
      changedFields: outcome.changedFields && shortFields(outcome.changedFields),
      differences: outcome.differences && shortFields(outcome.differences),
      moved: outcome.moved && shortFields(outcome.moved),
    },
  };
  // A fresh copy, since even a short string can keep alive the large text that it was parsed from.
  return toJson(short) as unknown as ChangeJson;
}

function shortFields(fields: readonly DiffFieldJson[]): DiffFieldJson[] {
  return fields.slice(0, MOST_FIELDS).map((field) => ({
    ...field,
    fieldName: shorten(field.fieldName, VALUE),
    displayName: shorten(field.displayName, VALUE),
    path: shorten(field.path, VALUE),
    oldValue: shorten(field.oldValue, VALUE),
    newValue: shorten(field.newValue, VALUE),
  }));
}
