/** The interactive documentation. Below it, `/json` and `/yaml` describe the public routes. */
export const API_REFERENCE_PATH = '/api-docs';
