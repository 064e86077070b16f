import type {
  CancelChangeBody,
  ChangeFilter,
  ContinueChangeBody,
  EditChangeBody,
  RejectChangeBody,
  ResolveChangeBody,
} from '@countersign/contracts';
import { CHANGE_STATUSES } from '@countersign/domain';
import { IsIn, Matches } from 'class-validator';
import { BooleanField, PageQuery, RecordField, TextField, TextListField } from '../rest/fields';

const STATUS = `(${CHANGE_STATUSES.join('|')})`;

export class ChangeFilterDto extends PageQuery implements ChangeFilter {
  @Matches(new RegExp(`^${STATUS}(,${STATUS})*$`), {
    message: `status must be among ${CHANGE_STATUSES.join(', ')}`,
  })
  @TextField({ optional: true, description: 'One status, or several with commas between.' })
  status?: string;

  @TextField({ optional: true })
  tool?: string;

  @TextField({ optional: true, description: "The proposer's id." })
  proposer?: string;

  @TextField({ optional: true })
  entityType?: string;

  @TextField({ optional: true, max: 4000 })
  entityId?: string;

  @TextField({ optional: true })
  taskId?: string;

  @TextField({ optional: true, description: 'Words to search for.' })
  q?: string;

  @IsIn(['me'])
  @TextField({
    optional: true,
    description: '`me`: pending changes on which your approval would count.',
  })
  waitingFor?: 'me';
}

/** As many as `limits.stepsPerPlan` can allow. */
const MOST_STEPS = 5000;

export class EditChangeDto implements EditChangeBody {
  @RecordField({
    optional: true,
    description: 'All of them. A secret that is left as `[secret]` keeps its value.',
  })
  arguments?: Record<string, unknown>;

  @TextField({ optional: true, description: 'For a plan: the step whose `arguments` these are.' })
  step?: string;

  @TextListField({
    optional: true,
    most: MOST_STEPS,
    description: 'For a plan: the steps to leave out.',
  })
  drop?: string[];
}

export class ContinueChangeDto implements ContinueChangeBody {
  @TextListField({ optional: true, most: MOST_STEPS, description: 'Steps to leave out.' })
  drop?: string[];
}

export class CancelChangeDto implements CancelChangeBody {
  @TextField({ optional: true, max: 4000, description: 'The agent is told this.' })
  reason?: string;
}

export class RejectChangeDto implements RejectChangeBody {
  @TextField({ max: 4000, description: 'The agent is told this.' })
  reason!: string;
}

export class ResolveChangeDto implements ResolveChangeBody {
  @BooleanField({ description: 'Whether the write was carried out.' })
  applied!: boolean;

  @TextField({ max: 4000, description: 'What was checked.' })
  note!: string;
}
