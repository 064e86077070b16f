import { DescribeRoutes } from '@countersign/rest-docs';
import { applyDecorators, Controller, UseFilters, UseGuards, UsePipes } from '@nestjs/common';
import { ActorGuard } from './actor.guard';
import { ProblemFilter } from './problem.filter';
import { schemaOf } from './schemas';
import { StrictValidationPipe } from './validation';

const TENANT_HEADER = {
  name: 'X-Tenant-Id',
  in: 'header',
  required: false,
  description: 'The tenant in which the admin token acts.',
  schema: { type: 'string' },
};

const PROBLEM = {
  description: 'A problem.',
  content: { 'application/problem+json': { schema: schemaOf('Problem') } },
};

/** A controller under `/api/v1`. Nothing here is global, so a host app's own routes are untouched. */
export function RestController(path: string): ClassDecorator {
  return applyDecorators(
    Controller(`api/v1/${path}`),
    UseGuards(ActorGuard),
    UsePipes(new StrictValidationPipe()),
    UseFilters(ProblemFilter),
    DescribeRoutes({
      tags: [path],
      security: [{ bearer: [] }],
      parameters: [TENANT_HEADER],
      responses: { default: PROBLEM },
    }),
  );
}
