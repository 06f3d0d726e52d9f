import fc from 'fast-check';

export const KEYS = ['env', 'tier', 'in', 'notin', 'example.com/size', 'constructor'];
export const VALUES = [
  '',
  'prod',
  'Prod',
  'in',
  '1',
  '007',
  '10',
  '9223372036854775807',
  '9223372036854775808',
];

const key = fc.constantFrom(...KEYS);
const value = fc.constantFrom(...VALUES);
const set = fc.array(value, { maxLength: 4 }).map((values) => `(${values.join()})`);
const requirement = fc.oneof(
  fc.tuple(fc.constantFrom('', '!'), key),
  fc.tuple(key, fc.constantFrom('=', '==', '!=', ' = ', '>', '<'), value),
  fc.tuple(key, fc.constantFrom(' in ', ' notin'), set),
);
const grammatical = fc
  .array(
    requirement.map((parts) => parts.join('')),
    { maxLength: 2 },
  )
  .map((all) => all.join());

const noise = fc.constantFrom(
  ...'!=<>(), \t\n/-+._é',
  ' in ',
  '!=',
  '==',
  ',,',
  'A/b',
  'x'.repeat(64),
  ...KEYS,
);
const damaged = fc.tuple(grammatical, fc.nat(), noise, fc.nat(2)).map(([text, place, inserted, dropped]) => {
  const cut = place % (text.length + 1);
  return text.slice(0, cut) + inserted + text.slice(cut + dropped);
});

/** Label selectors, of which about half are malformed. */
export const selector = fc.oneof(
  grammatical,
  damaged,
  fc.array(noise, { maxLength: 5 }).map((parts) => parts.join('')),
);
