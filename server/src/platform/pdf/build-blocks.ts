import type { Block, Color, Column, RowBlock, TextBlock, TextStyle } from './blocks';

/** The builders pass over what is absent, so that a condition can stand in a list. */
export type Maybe<Value> = Value | null | undefined | false | '';

export const present = <Value>(values: Maybe<Value>[]): Value[] =>
  values.filter((value): value is Value => Boolean(value));

export const text = (content: string, style?: TextStyle): TextBlock => ({
  type: 'text',
  text: content,
  ...style,
});

export const stack = (children: Maybe<Block>[], gap = 0): Block => ({
  type: 'stack',
  children: present(children),
  gap,
});

/** For a heading, which must not be the last thing on a page. */
export const keptWithNext = (...children: Block[]): Block => ({
  type: 'stack',
  children,
  keepsWithNext: true,
});

export const cell = (content: Block, column?: Column) => ({ content, ...column });

export const row = (
  cells: Maybe<RowBlock['cells'][number]>[],
  options?: Pick<RowBlock, 'gap' | 'isCentred'>,
): Block => ({ type: 'row', cells: present(cells), ...options });

export const rule = (color: Color = 'line', thickness = 0.5): Block => ({ type: 'rule', color, thickness });

export const space = (height: number): Block => ({ type: 'space', height });
