import swaggerUi from '@fastify/swagger-ui';
import { API_REFERENCE_PATH } from '@kerbside/domain/public-api/reference-path';
import type { Feature } from '../../platform/feature';
import { pageHeaders } from '../hosting/page-headers';
import { batchRoutes } from './batch-routes';
import { numberRoutes } from './number-routes';
import { publicDocument } from './public-document';

export const publicApi: Feature = {
  routes: [...numberRoutes, ...batchRoutes],
  async plugin(app) {
    await app.register(swaggerUi, {
      routePrefix: API_REFERENCE_PATH,
      staticCSP: pageHeaders({ basemapUrl: null })['content-security-policy'],
      theme: { title: 'Kerbside API' },
      uiConfig: { layout: 'BaseLayout', filter: true, defaultModelsExpandDepth: -1, docExpansion: 'none' },
      transformSpecification: publicDocument,
      transformSpecificationClone: false,
    });
  },
};
