import { getContrastRatio } from '@mui/material/styles';
import { createKerbsideTheme } from './create-kerbside-theme';
import { color, colorValues } from './tokens';

describe.each(['light', 'dark'] as const)('the %s scheme', (scheme) => {
  const token = colorValues[scheme];
  const surfaces = [token.canvas, token.surface, token.hover, token.selected];
  const statuses = Object.values(token.status);

  it('gives every text on every surface the contrast of WCAG AA', () => {
    const texts = [token.text, token.textSecondary, token.accent, ...statuses.map(({ text }) => text)];
    const pairs = [
      ...texts.flatMap((text) => surfaces.map((background) => ({ text, background }))),
      ...statuses,
      { text: token.onAccent, background: token.accent },
    ];
    expect(pairs.filter(({ text, background }) => getContrastRatio(text, background) < 4.5)).toEqual([]);
  });
});

it('names the variables that the theme declares', () => {
  const declared = JSON.stringify(createKerbsideTheme('desk').vars);
  const used = JSON.stringify(color).match(/--[\w-]+/g) ?? [];
  expect(used).toContain('--kb-palette-token-status-underWay-text');
  expect(used.filter((name) => !declared.includes(`var(${name},`))).toEqual([]);
});
