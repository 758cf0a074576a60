import { createContext, useContext, useEffect } from 'react';

/** Only the shell provides this. */
export const PageTitleContext = createContext<(title: string | undefined) => void>(() => {});

/** Adds a last breadcrumb after the route's own title, such as the day shown, and titles the tab with it. */
export function usePageTitle(title: string | undefined): void {
  const setTitle = useContext(PageTitleContext);
  useEffect(() => {
    setTitle(title);
    return () => setTitle(undefined);
  }, [setTitle, title]);
}
