/** Given exactly `localhost` or `127.0.0.1`, the @web servers listen on every interface. */
export const LOOPBACK = 'Localhost';
