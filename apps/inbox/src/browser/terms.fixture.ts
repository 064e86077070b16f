import { UpdateInvoice } from '@countersign/server/fixtures';
import { ToolsModule } from '@countersign/server/public';
import { Module } from '@nestjs/common';
import { z } from 'zod';

/** A tool with an argument of every type that a form must keep. */
class SetTerms extends UpdateInvoice {
  name = 'set_terms';
  secretFields = ['password'];
  input: z.ZodType = z.object({
    id: z.string(),
    amount: z.int().describe('In cents.'),
    password: z.string().optional(),
    notes: z.string().nullish(),
    due: z.iso.date().optional(),
    paidAt: z.iso.datetime({ offset: true }).optional(),
    body: z
      .object({
        rate: z.number().nullable(),
        urgent: z.boolean(),
        currency: z.enum(['EUR', 'USD']),
        code: z.string().nullish(),
        memo: z.string().nullish(),
        gone: z.string().optional(),
        days: z.int().optional(),
        tags: z.array(z.string()),
        payer: z.union([z.object({ iban: z.string() }), z.object({ card: z.int() })]),
      })
      .optional(),
  });
}

@Module({ imports: [ToolsModule.forFeature([SetTerms])] })
export class TermsModule {}
