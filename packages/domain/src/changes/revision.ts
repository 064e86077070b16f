import { DiffField, type DiffFieldProps } from '../diffs/diff-field';
import { MASK, type Secrets } from '../secrets/secrets';
import { CountersignError } from '../kernel/errors';
import { isJsonObject, type Json, type JsonObject, sameJson, valueAt } from '../kernel/json';
import { floorOf, type Ruling } from '../policies/policy';
import { distinctIds, type Voter } from '../policies/voter';

/** A reviewer's hand in a change, which runs with its proposer's rights all the same. */
export interface Revision {
  /** Who last edited it, or asked for the undo. */
  readonly author: string;
  /** The ids of all who did. */
  readonly authorIds: readonly string[];
  /** The arguments that the edits so far have altered, with secrets masked. */
  readonly corrections?: readonly DiffFieldProps[];
  /** The applied change whose inverse this is. */
  readonly undoes?: string;
  /** The stopped plan whose remaining steps these are. */
  readonly continues?: string;
  /** The names of the steps that the reviewer left out. */
  readonly dropped?: readonly string[];
  /** What its reviewer must know besides its steps, such as which steps an undo can't take back. */
  readonly caveats?: readonly string[];
  /** The fields that someone has altered again since that change. */
  readonly movedSince?: string;
  /** The review that the edited change needed. This one never needs less. */
  readonly floor?: Ruling;
  /** How the record had moved when it was edited, in a sentence for each such edit. */
  readonly movedBeforeEdit?: readonly string[];
}

export interface Edit {
  readonly corrections?: readonly DiffFieldProps[];
  readonly dropped?: readonly string[];
  /** How the record has moved since the edited change was previewed, if it has. */
  readonly moved?: string;
}

/** What an edit hands on to its successor, together with all that earlier edits did. */
export function revisionAfter(
  { revision, ruling }: { readonly revision?: Revision; readonly ruling?: Ruling },
  editor: Voter,
  { corrections, dropped, moved }: Edit,
): Revision {
  const moves = revision?.movedBeforeEdit;
  return {
    ...revision,
    author: editor.name,
    authorIds: distinctIds([...(revision?.authorIds ?? []), ...editor.ids]),
    corrections: corrections
      ? together(revision?.corrections ?? [], corrections)
      : revision?.corrections,
    dropped: dropped ? [...(revision?.dropped ?? []), ...dropped] : revision?.dropped,
    floor: floorOf(ruling),
    movedBeforeEdit: moved === undefined ? moves : [...new Set([...(moves ?? []), moved])],
  };
}

/** The agent knows only its own call, so each correction is from that to the latest value. */
function together(
  earlier: readonly DiffFieldProps[],
  latest: readonly DiffFieldProps[],
): DiffFieldProps[] {
  const fields = new Map(earlier.map((field) => [field.fieldName, field]));
  for (const field of latest)
    fields.set(field.fieldName, {
      ...field,
      oldValue: (fields.get(field.fieldName) ?? field).oldValue,
    });
  return [...fields.values()].filter((it) => it.secret || !sameJson(it.oldValue, it.newValue));
}

/** Both sets of arguments are as the reviewer saw them, so that no guess at a secret is confirmed. */
export function correctionsTo(
  shown: JsonObject,
  edited: JsonObject,
  secrets: Secrets,
): DiffFieldProps[] {
  const fields = DiffField.between(shown, edited);
  if (fields.length > 0) return fields.map((field) => field.masked(secrets).toJSON());
  throw new CountersignError(
    'invalid_input',
    "This edit alters nothing: the change has these arguments already. Check the argument's name.",
  );
}

/** Puts back each secret that the reviewer left masked. */
export function withSecretsKept(
  edited: JsonObject,
  shown: JsonObject,
  real: JsonObject,
  secrets: Secrets,
): JsonObject {
  const restore = (value: Json, path: readonly string[]): Json => {
    if (sameJson(value, valueAt(shown, path))) return valueAt(real, path) as Json;
    if (isJsonObject(value)) {
      const members = Object.entries(value);
      return Object.fromEntries(members.map(([key, it]) => [key, restore(it, [...path, key])]));
    }
    // The items of a list have no identity, so there is no telling which secret was meant.
    if (!secrets.fields.valuesIn(value, path).includes(MASK)) return value;
    throw new CountersignError(
      'invalid_input',
      `${path.join('.')} holds a masked secret. Leave all of it as it was, or give the secret too.`,
    );
  };
  return restore(edited, []) as JsonObject;
}
