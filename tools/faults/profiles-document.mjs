import { PROFILE_WRITES, SECRET_FIELD } from './profiles.mjs';

const text = { type: 'string' };
const profile = {
  type: 'object',
  properties: {
    id: { ...text, readOnly: true },
    title: text,
    note: text,
    settings: { type: 'object', properties: { colour: text, size: text } },
    tags: { type: 'array', items: text },
    [SECRET_FIELD]: text,
  },
};
const content = { 'application/json': { schema: { $ref: '#/components/schemas/Profile' } } };
const responses = { 200: { description: 'The profile.', content } };
const parameter = (name, place) => ({ name, in: place, required: true, schema: text });

const write = (operationId) => ({
  operationId,
  parameters: [parameter('mark', 'query')],
  requestBody: { required: true, content },
  responses,
});

/** It says nothing of what a write does to the fields that it leaves out. */
export const PROFILES_DOCUMENT = {
  openapi: '3.0.3',
  info: { title: 'Profiles', version: '1' },
  paths: {
    '/profiles/{id}': {
      parameters: [parameter('id', 'path')],
      get: { operationId: 'get', responses },
      ...Object.fromEntries(PROFILE_WRITES.map((method) => [method, write(method)])),
    },
  },
  components: { schemas: { Profile: profile } },
};
