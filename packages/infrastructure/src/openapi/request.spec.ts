import { integer, list, object, operation, query, string } from './operation.fixture';
import { requestOf } from './request';

const get = (parameters: object[], args: any) => requestOf(operation('get', { parameters }), args);
const pageable = query('pageable', object({ page: integer, sort: list(string) }));

test('a list in an exploded object repeats its name', () => {
  expect(get([pageable], { pageable: { page: 0, sort: ['name,asc', 'id,desc'] } }).path).toBe(
    '/pets?page=0&sort=name%2Casc&sort=id%2Cdesc',
  );
});
