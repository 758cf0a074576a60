import { readKerbsideId } from './kerbside-id';

test.each(['K7M2-9QXD', 'k7m29qxd', ' k7m2 9qxd\n'])('reads %j as the same ID', (text) => {
  expect(readKerbsideId(text)).toBe('K7M2-9QXD');
});

test.each(['', 'K7M2-9QX', 'K7M2-9QXDA', 'K7M2-9QX0'])('refuses %j', (text) => {
  expect(readKerbsideId(text)).toBeNull();
});
