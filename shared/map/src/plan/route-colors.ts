import { type ColorScheme, useColorScheme } from '@kerbside/ui';

/** Neighbours in each list differ most, and every one stands out from its scheme's surface by 3:1 or more. */
const ROUTE_COLORS: Record<ColorScheme, readonly string[]> = {
  light: [
    '#1F6FD6',
    '#D9600B',
    '#0E8F6E',
    '#B9338A',
    '#6F4FD0',
    '#A37A00',
    '#0A8CAD',
    '#D23B4E',
    '#5C8A14',
    '#8A5A3C',
    '#31479E',
    '#9C4DBF',
  ],
  dark: [
    '#62A5FF',
    '#FF9A4D',
    '#3CCBA0',
    '#F37CC5',
    '#A891FF',
    '#E3BC3F',
    '#4CCBE8',
    '#FF7F8A',
    '#A2CF52',
    '#CFA283',
    '#9DB0E8',
    '#D993F2',
  ],
};

const painter = (colors: readonly string[]) => (index: number) => colors[index % colors.length] ?? '';
const PAINTERS = { light: painter(ROUTE_COLORS.light), dark: painter(ROUTE_COLORS.dark) };

/** The colour of a plan's nth route, for its line and for whatever stands for it beside the map. */
export function useRouteColor(): (index: number) => string {
  return PAINTERS[useColorScheme().scheme];
}
