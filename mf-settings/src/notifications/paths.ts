export const TEMPLATES_PATH = '/settings/notifications';
export const GATEWAY_PATH = `${TEMPLATES_PATH}?tab=gateway`;
export const LOG_PATH = '/logs/text-sms';
export const templatePath = (id: string) => `${TEMPLATES_PATH}/${id}`;
