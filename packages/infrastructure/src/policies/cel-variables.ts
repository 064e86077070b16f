import type { Facts } from '@countersign/application';
import type { DiffFieldProps, DiffPreviewProps } from '@countersign/domain';
import type { Environment } from '@marcbachmann/cel-js';
import { CelValues } from './cel-values';

// The variables of a rule. Their names are public, so add to them but rename none.

/**
 * Reading an unknown value throws. CEL's `&&` and `||` ignore the error if their other side
 * decides.
 */
function unknown(what: string): never {
  throw new Error(what);
}

function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}

class Caller {
  readonly id: string;
  readonly name: string;
  readonly userId: string;
  readonly tenantId: string;

  constructor({ proposer, tenantId }: Facts) {
    this.id = proposer.id;
    this.name = proposer.name;
    this.userId = proposer.userId ?? '';
    this.tenantId = tenantId;
  }
}

/** A single change is a plan of one step, with no title. */
class Plan {
  readonly title: string;
  readonly size: bigint;
  readonly tools: string[];

  constructor({ plan, toolName }: Facts) {
    this.title = plan?.title ?? '';
    this.size = BigInt(plan?.size ?? 1);
    this.tools = [...(plan?.tools ?? [toolName])];
  }
}

class Field {
  readonly fieldName = this.field.fieldName;
  readonly displayName = this.field.displayName;
  readonly path = [...this.field.path];
  readonly secret = this.field.secret === true;
  readonly oldValueUnknown = this.field.oldValueUnknown === true;
  private readonly values = once(() =>
    [this.field.oldValue, this.field.newValue].map((value) => this.json.of(value)),
  );

  constructor(
    private readonly field: DiffFieldProps,
    private readonly json: CelValues,
  ) {}

  get oldValue(): unknown {
    if (this.oldValueUnknown) unknown(`the old value of ${this.fieldName} couldn't be read`);
    return this.secret ? unknown(`${this.fieldName} is secret`) : this.json.read(this.values()[0]);
  }

  get newValue(): unknown {
    return this.secret ? unknown(`${this.fieldName} is secret`) : this.json.read(this.values()[1]);
  }
}

class Diff {
  private readonly props: DiffPreviewProps = this.facts.diff.toJSON();
  readonly operation = this.props.operation;
  readonly entityType = this.props.entityType;
  readonly basis = this.facts.diff.basis;
  readonly liveStateChecked = this.facts.diff.liveStateChecked;
  private readonly fields = once(() =>
    Array.from(this.props.changedFields, (it) => new Field(it, this.json)),
  );
  private readonly before = once(() => this.json.of(this.props.beforeData));
  private readonly after = once(() => this.json.of(this.props.afterData));

  constructor(
    private readonly facts: Facts,
    private readonly json: CelValues,
  ) {}

  get entityId(): unknown {
    return this.json.known(this.props.entityId ?? '');
  }

  get entityKey(): unknown {
    return this.fromRecord(this.json.known(this.props.entityKey ?? ''));
  }

  get changedFields(): Field[] {
    // An unread delete has no fields, and `all()` would be true of that empty list.
    if (this.operation === 'DELETE') this.requireRead();
    return this.fromRecord(this.fields());
  }

  get beforeData(): unknown {
    this.requireRead();
    const lost = this.props.changedFields.find((field) => field.oldValueUnknown);
    if (lost) unknown(`the old value of ${lost.fieldName} couldn't be read`);
    return this.fromRecord(this.before());
  }

  get afterData(): unknown {
    return this.fromRecord(this.after());
  }

  private requireRead(): void {
    if (!this.liveStateChecked) unknown("the record couldn't be read");
  }

  private fromRecord<Value>(value: Value): Value {
    return this.facts.isWriteOnly && this.props.beforeData
      ? unknown('it looks at the record, which the proposer may not read')
      : value;
  }
}

export function declareVariables(environment: Environment): Environment {
  const [text, flag] = ['string', 'bool'];
  return environment
    .registerType('Caller', {
      ctor: Caller,
      fields: { id: text, name: text, userId: text, tenantId: text },
    })
    .registerType('Field', {
      ctor: Field,
      fields: {
        ...{ fieldName: text, displayName: text, path: 'list<string>' },
        ...{ oldValue: 'dyn', newValue: 'dyn', oldValueUnknown: flag, secret: flag },
      },
    })
    .registerType('Diff', {
      ctor: Diff,
      fields: {
        ...{ operation: text, entityType: text, entityId: text, entityKey: text },
        ...{ beforeData: 'dyn', afterData: 'dyn', changedFields: 'list<Field>' },
        ...{ liveStateChecked: flag, basis: text },
      },
    })
    .registerType('Plan', {
      ctor: Plan,
      fields: { title: text, size: 'int', tools: 'list<string>' },
    })
    .registerVariable('plan', 'Plan')
    .registerVariable('tool', text)
    .registerVariable('caller', 'Caller')
    .registerVariable('args', 'map<string, dyn>')
    .registerVariable('arguments', 'map<string, dyn>')
    .registerVariable('diff', 'Diff');
}

export function variablesOf(facts: Facts, json: CelValues): Record<string, unknown> {
  const args = json.of(facts.arguments);
  const [caller, diff] = [new Caller(facts), new Diff(facts, json)];
  return { tool: facts.toolName, caller, args, arguments: args, diff, plan: new Plan(facts) };
}

/** The names in `diff.changedFields`, unless rules can't know them. */
export function fieldNamesOf({ diff, isWriteOnly }: Facts): Set<string> | undefined {
  const isHidden = diff.beforeData ? isWriteOnly : diff.operation === 'DELETE';
  return isHidden ? undefined : new Set(diff.changedFields.map((it) => it.fieldName));
}
