import { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { OWN_VARIABLES } from '@kerbside/domain/notifications/template';
import { Liquid, LiquidError, TagToken, Tokenizer } from 'liquidjs';
import { message } from '../../../platform/messages';

const TAGS = ['if', 'unless', 'case', 'for', 'comment', 'raw'];
const FILTERS = [
  'default',
  'upcase',
  'downcase',
  'capitalize',
  'truncate',
  'append',
  'prepend',
  'replace',
  'split',
  'first',
  'last',
  'join',
  'size',
  'strip',
  'url_encode',
];
const MAX_OUTPUT_LENGTH = 20_000;
const VARIABLES = new Set<string>([...OWN_VARIABLES, ...Object.keys(ALL_JOB_FIELDS)]);

// With no way to assign and one level of loop, the work is bounded by the text's length times the job's items. The
// limit of time is only a backstop, wide enough that a busy machine fails no message.
const liquid = new Liquid({ templates: {}, strictFilters: true, memoryLimit: 200_000, renderLimit: 1000 });
for (const name of Object.keys(liquid.tags)) if (!TAGS.includes(name)) delete liquid.tags[name];
for (const name of Object.keys(liquid.filters)) if (!FILTERS.includes(name)) liquid.unregisterFilter(name);

/** Says what is wrong with a template's text, to its author. */
export class TextError extends Error {}

export interface CompiledText {
  variables: string[];
  /** Plain text: whoever puts it in a page or a header escapes it. */
  render(values: object): string;
}

function checkLoops(source: string): void {
  let isInLoop = false;
  for (const token of new Tokenizer(source).readTopLevelTokens()) {
    if (!(token instanceof TagToken) || !['for', 'endfor'].includes(token.name)) continue;
    const opens = token.name === 'for';
    if (opens && (isInLoop || !/^\w+\s+in\s+items(\s+limit:\s*\d+)?$/.test(token.args.trim())))
      throw new TextError(message('notifications.text.onlyItems'));
    isInLoop = opens;
  }
}

function explained<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!LiquidError.is(error)) throw error;
    throw new TextError(message('notifications.text.broken', { cause: error.message.slice(0, 200) }));
  }
}

export function compileText(source: string): CompiledText {
  const parsed = explained(() => liquid.parse(source));
  checkLoops(source);
  const variables = liquid.globalVariablesSync(parsed, { partials: false });
  const unknown = variables.find((name) => !VARIABLES.has(name));
  if (unknown !== undefined)
    throw new TextError(message('notifications.text.unknownVariable', { name: unknown }));

  return {
    variables,
    render(values) {
      const text: string = explained(() => liquid.renderSync(parsed, values));
      if (text.length > MAX_OUTPUT_LENGTH)
        throw new TextError(message('notifications.text.tooLong', { limit: MAX_OUTPUT_LENGTH }));
      // A filter can cut a character in half, which PostgreSQL would not store.
      return text.replace(/[^\P{Cc}\n\t]|\p{Surrogate}/gu, '').trim();
    },
  };
}
