packages:
  - shell
  - mf-*
  - driver
  - shared/*
  - server
  - solver
  - e2e

# Exact versions: even minor releases raise the Node floor.
catalog:
  "@axe-core/playwright": 4.13.0
  "@biomejs/biome": 2.6.11
  "@electric-sql/pglite": 0.6.4
  "@emotion/react": 11.14.0
  "@emotion/styled": 11.14.1
  "@fastify/compress": 9.2.1
  "@fastify/cookie": 11.1.6
  "@fastify/proxy-addr": 5.1.3
  "@fastify/static": 9.3.0
  "@fastify/swagger": 9.9.5
  "@fastify/websocket": 11.3.8
  "@fontsource/ibm-plex-mono": 5.3.2
  "@fontsource/ibm-plex-sans": 5.3.0
  "@mapbox/polyline": 1.2.1
  "@module-federation/enhanced": 2.9.7
  "@mui/material": 9.6.0
  "@node-rs/argon2": 2.2.2
  "@playwright/test": 1.66.1
  "@reduxjs/toolkit": 2.16.0
  "@rtk-query/codegen-openapi": 2.2.0
  "@storybook/addon-webpack5-compiler-swc": 4.0.3
  "@storybook/react-webpack5": 10.6.7
  "@swc/core": 1.16.31
  "@swc/jest": 0.2.39
  "@tanstack/react-table": 9.3.1
  "@tanstack/react-virtual": 3.15.4
  "@testing-library/dom": 10.4.2
  "@testing-library/jest-dom": 6.9.1
  "@testing-library/react": 16.3.3
  "@testing-library/user-event": 14.6.15
  "@types/big.js": 7.0.0
  "@types/jest": 30.0.0
  "@types/mapbox__polyline": 1.0.5
  "@types/node": 20.19.43
  "@types/pg": 8.23.1
  "@types/react": 19.3.4
  "@types/react-dom": 19.3.0
  "@types/ws": 8.18.2
  "@valhallajs/valhallajs": 3.9.2
  ably: 2.28.0
  big.js: 7.0.1
  chardet: 2.2.0
  country-to-currency: 3.0.1
  csv-parse: 7.0.3
  dependency-cruiser: 17.4.3
  esbuild: 0.28.2
  fake-indexeddb: 6.2.9
  fast-check: 4.11.1
  fastify: 5.12.10
  fastify-type-provider-zod: 7.0.0
  formik: 2.4.9
  fs-native-extensions: 1.5.1
  html-webpack-plugin: 5.6.8
  i18next: 26.7.2
  iconv-lite: 0.7.3
  idb: 8.0.4
  jest: 30.5.2
  jest-environment-jsdom: 30.5.2
  jose: 6.3.1
  knip: 6.56.0
  kysely: 0.28.21
  libphonenumber-js: 1.13.18
  lucide-react: 1.95.0
  minimizer-webpack-plugin: 5.16.2
  msw: 2.15.0
  nodemailer: 10.6.7
  ol: 10.11.0
  ol-mapbox-style: 13.11.0
  ol-pmtiles: 2.0.2
  osm-pbf-parser-node: 1.1.4
  otpauth: 9.6.0
  pg: 8.23.1
  pg-boss: 10.4.2
  pino: 10.4.0
  postal-mime: 4.2.1
  react: 19.3.1
  react-dom: 19.3.1
  react-i18next: 17.1.13
  react-redux: 9.3.1
  react-router-dom: 7.18.8
  sharp: 0.35.6
  signature_pad: 5.1.8
  smtp-server: 3.21.7
  storybook: 10.6.7
  swc-loader: 0.2.7
  temporal-polyfill: 1.0.9
  tsx: 4.23.16
  typescript: 6.0.3
  typescript-native: "npm:typescript@7.1.2"
  undici: 7.30.5
  uqr: 0.1.3
  uuid: 11.1.0
  vitest: 4.1.12
  webpack: 5.114.2
  world-atlas: 2.0.2
  ws: 8.23.4
  xlsx: "npm:@e965/xlsx@0.20.3"
  yup: 1.7.1
  zod: 4.6.7

# Their binaries arrive as optional packages, so no install script needs to run.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
  - msw

# It reads sources through TypeScript's API, which the native compiler beside it lacks.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: 6.0.3
