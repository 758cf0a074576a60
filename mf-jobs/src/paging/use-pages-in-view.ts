export * from '@kerbside/platform/paging/use-pages-in-view';
