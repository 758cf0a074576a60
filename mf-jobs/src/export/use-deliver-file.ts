export * from '@kerbside/platform/deliver-file';
