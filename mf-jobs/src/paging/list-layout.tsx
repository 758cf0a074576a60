export * from '@kerbside/platform/paging/list-layout';
