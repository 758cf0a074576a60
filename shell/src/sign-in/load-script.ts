const scripts = new Map<string, Promise<void>>();

/** Runs another site's script once. A failure is forgotten, so that it can be tried again. */
export function loadScript(src: string): Promise<void> {
  const loading =
    scripts.get(src) ??
    new Promise<void>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src, async: true });
      script.onload = () => resolve();
      script.onerror = () => {
        scripts.delete(src);
        script.remove();
        reject(new Error(`${src} did not load`));
      };
      document.head.append(script);
    });
  scripts.set(src, loading);
  return loading;
}
