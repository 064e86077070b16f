import {
  CreateKeyHandler,
  GetKeyHandler,
  ListKeysHandler,
  RevokeKeyHandler,
  UpdateKeyPermissionsHandler,
} from '@countersign/application';
import { Module } from '@nestjs/common';
import { RegistryModule } from '../tools/registry.module';
import { KeysController } from './keys.controller';

@Module({
  imports: [RegistryModule],
  controllers: [KeysController],
  providers: [
    CreateKeyHandler,
    GetKeyHandler,
    ListKeysHandler,
    RevokeKeyHandler,
    UpdateKeyPermissionsHandler,
  ],
})
export class KeysModule {}
