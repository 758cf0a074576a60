export * from '@kerbside/platform/save-file';
