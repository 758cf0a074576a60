import english from '../../locales/en.json';
import { chooseLanguage, LANGUAGES } from './choose-language';

/** By key, the placeholders of each text. */
function shapeOf(tree: object, prefix = ''): [string, string[]][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string[]][] =>
    typeof value === 'string'
      ? [[prefix + key, (value.match(/{{\w+}}/g) ?? []).toSorted()]]
      : shapeOf(value, `${prefix}${key}.`),
  );
}

it('takes the first language that it has, whatever the country', () => {
  expect(chooseLanguage([null, 'tlh', 'DE-ch', 'fr'])).toBe('de');
  expect(chooseLanguage(['../config', 'tlh'])).toBe('en');
});

it.each(LANGUAGES.slice(1))('has every text of the public pages in %s', async (language) => {
  const { settings: _forStaff, ...forCustomers } = english;
  const { default: catalogue } = await import(`../../locales/${language}.json`);
  expect(Object.fromEntries(shapeOf(catalogue))).toEqual(Object.fromEntries(shapeOf(forCustomers)));
});
