export * from '@kerbside/platform/paging/use-paged-rows';
