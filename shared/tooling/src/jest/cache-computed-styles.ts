/// <reference lib="dom" />

/** The attributes that the design system's selectors, and the browser's own, hide or lay out elements by. */
const STYLED_BY = ['class', 'style', 'hidden', 'type', 'disabled', 'open'];

/**
 * jsdom matches every rule of every sheet on each call, and a query by role calls it for each element and its
 * ancestors. Emotion's classes never change their meaning, so elements that look alike can share one answer.
 */
export function cacheComputedStyles(): void {
  const compute = window.getComputedStyle;
  const styles = new Map<string, CSSStyleDeclaration>();
  window.getComputedStyle = (element, pseudoElement) => {
    if (pseudoElement || !element.isConnected) return compute(element, pseudoElement);
    let key = '';
    for (let node: Element | null = element; node; node = node.parentElement) {
      key += `<${node.tagName}`;
      for (const name of STYLED_BY) key += `|${node.getAttribute(name)}`;
    }
    const style = styles.get(key) ?? compute(element);
    styles.set(key, style);
    return style;
  };
}
