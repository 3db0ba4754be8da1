/** Where the web host answers, relative to the page, whose own address carries the token. */
export const WEB_ROUTES = { request: 'api/request', notices: 'api/notices', files: 'files/' } as const;

export const MOST_REQUEST_BYTES = 64_000_000;
