import { matchesGlob } from '../kernel/glob';
import { ValueObject } from '../kernel/value-object';

export interface PermissionsProps {
  readonly read: boolean;
  readonly write: boolean;
  /** Globs on tool names. Absent means every tool. */
  readonly tools?: readonly string[];
  /** It acts for a person whose own token it lacks, so it can't use an API that wants one. */
  readonly lacksUserToken?: boolean;
}

/** What an agent may do. Writing means proposing: no permission lets an agent approve. */
export class Permissions extends ValueObject<PermissionsProps> {
  static of({ read, write, tools, lacksUserToken }: PermissionsProps): Permissions {
    return new Permissions({ read, write, tools, lacksUserToken });
  }

  get read(): boolean {
    return this.props.read;
  }

  get write(): boolean {
    return this.props.write;
  }

  get lacksUserToken(): boolean {
    return this.props.lacksUserToken === true;
  }

  allows(access: 'read' | 'write', toolName: string): boolean {
    const { tools } = this.props;
    return this.props[access] && (tools?.some((glob) => matchesGlob(glob, toolName)) ?? true);
  }
}
