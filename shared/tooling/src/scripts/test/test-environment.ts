/** Tests and benchmarks never reach the internet, or the data of whoever runs them. */
export const testEnvironment = { OFFLINE: '1', DATABASE_URL: undefined, DATA_DIR: undefined };
