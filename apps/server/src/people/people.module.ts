import {
  Accounts,
  PasswordChecks,
  Passwords,
  PersonalTokens,
  Sessions,
} from '@countersign/application';
import { ScryptPasswords } from '@countersign/infrastructure';
import { Module } from '@nestjs/common';
import { BrowserSessions } from './browser-sessions';
import { FirstAdminToken } from './first-admin-token';
import { SessionController } from './session.controller';
import { SsoController } from './sso.controller';
import { TokensController } from './tokens.controller';
import { UsersController } from './users.controller';

@Module({
  controllers: [SessionController, SsoController, UsersController, TokensController],
  providers: [
    Accounts,
    Sessions,
    PasswordChecks,
    PersonalTokens,
    BrowserSessions,
    FirstAdminToken,
    { provide: Passwords, useClass: ScryptPasswords },
  ],
})
export class PeopleModule {}
