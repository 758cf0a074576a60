import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react';

/** A part that loads when first shown. `lazy` alone remembers a failed load, which would defeat the shell's Retry. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  whileLoading?: ReactNode,
) {
  const attempt = (): ComponentType<Props> =>
    lazy(async () => {
      try {
        return { default: await load() };
      } catch (error) {
        latest = attempt();
        throw error;
      }
    });
  let latest = attempt();

  return function LazyPart(props: Props) {
    const [Part] = useState(() => latest);
    return (
      <Suspense fallback={whileLoading}>
        <Part {...props} />
      </Suspense>
    );
  };
}
