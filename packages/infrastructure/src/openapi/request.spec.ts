import { integer, list, object, operation, query, string } from './operation.fixture';
import { requestOf } from './request';

const get = (parameters: object[], args: any) => requestOf(operation('get', { parameters }), args);
const pageable = query('pageable', object({ page: integer, sort: list(string) }));

test('a list in an exploded object repeats its name', () => {
  expect(get([pageable], { pageable: { page: 0, sort: ['name,asc', 'id,desc'] } }).path).toBe(
    '/pets?page=0&sort=name%2Casc&sort=id%2Cdesc',
  );
});

test.each(['query', 'header', 'cookie'])('a %s argument that is null is left out', (place) => {
  const parameters = [
    { name: 'limit', in: place, schema: { anyOf: [integer, { type: 'null' }] } },
    { name: 'where', in: place, content: { 'application/json': { schema: {} } } },
  ];
  expect(get(parameters, { limit: null, where: null })).toEqual(get([], {}));
});

test('so is a null inside an argument, unless that is sent as JSON, and nothing else is', () => {
  const parameters = [
    pageable,
    query('by', {}, { style: 'deepObject' }),
    { name: 'where', in: 'query', content: { 'application/json': { schema: {} } } },
  ];
  const args = {
    pageable: { page: null, sort: [null, 'id'] },
    by: { a: { b: null }, c: '', d: 0, e: false },
    where: { a: null },
  };
  expect(decodeURIComponent(get(parameters, args).path)).toBe(
    '/pets?sort=id&by[c]=&by[d]=0&by[e]=false&where={"a":null}',
  );
});
