import { isPublic } from './public-fetch';

test('only an address on the public internet is public', () => {
  const reserved = [
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '127.0.0.1',
    '169.254.1.1',
    '100.64.0.1',
    '0.0.0.0',
    '::1',
    'fd00::1',
    'fe80::1',
    '::ffff:10.0.0.1',
    '64:ff9b::a00:1',
  ];
  expect([...reserved, '8.8.8.8', '2606:4700::1'].filter(isPublic)).toEqual([
    '8.8.8.8',
    '2606:4700::1',
  ]);
});
